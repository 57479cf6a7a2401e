#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// Only names tell `Int row, Int population` from `Row top, Row bottom`.
constexpr std::string_view primitive_words =
    " bool boolean char double float int integer long primitive short str string uint unsigned ";
constexpr std::string_view vague_words =
    " any basic box boxed data datum flag generic holder my num number numeric object of plain "
    "quantity raw safe scalar simple strong text thing type val value whole wrap wrapped wrapper ";
constexpr std::string_view role_words =
    " a after b before c element end first from high highest item last left lhs low lower lowest "
    "max maximum min minimum new next old one other previous rhs right second start that third to "
    "upper ";
constexpr std::string_view place_words = " col column row x y ";
constexpr std::string_view tally_words =
    " age alive count generation generations neighbors neighbours population ticks ";

bool is_among(std::string_view list, const std::string& word) {
  return list.find(" " + word + " ") != std::string_view::npos;
}

// The last word that says what a thing is, and not only which of several. Empty if there is none.
std::string meaning_in(const std::string& name) {
  auto words = words_of(name);
  std::erase_if(words, [](const std::string& word) {
    return is_among(role_words, word) || is_among(vague_words, word);
  });
  return words.empty() ? "" : words.back();
}

// Whether the rule would report a primitive here.
bool is_public_use(const Node& node, const Node& parent) {
  return node.is(CXCursor_FieldDecl)
             ? fields_of(parent).size() > 1
             : has_judged_signature(node.is(CXCursor_ParmDecl) ? parent : node);
}

// A tag among a template's arguments makes a type for one purpose.
bool wraps_one_primitive(CXType type, const Node& definition) {
  if (definition.is(CXCursor_EnumDecl)) {
    return definition.children_that_are(CXCursor_EnumConstantDecl).empty();
  }
  const auto fields = fields_of(definition);
  const auto arguments = template_arguments_of(type);
  return fields.size() == 1 && std::ranges::all_of(arguments, is_primitive) &&
         (is_primitive(fields.front().type) || !arguments.empty());
}

using Meanings = std::set<std::string>;
using Wrappers = std::map<const Node*, Meanings>;

void gather_wrappers(const Node& parent, const Index& index, Wrappers& wrappers) {
  for (const auto* node : parent.children) {
    gather_wrappers(*node, index, wrappers);
    if (!is_public_use(*node, parent)) {
      continue;
    }
    const bool is_result = is_function(node->cursor);
    const auto type = underlying(is_result ? node->result_type() : type_of(*node));
    const auto* wrapper = index.definition_of(clang_getTypeDeclaration(type));
    const auto owner = clang_getCursorSemanticParent(is_result ? node->cursor : parent.cursor);
    if (wrapper != nullptr && wrapper != index.definition_of(owner) &&
        wraps_one_primitive(type, *wrapper)) {
      wrappers[wrapper].insert(is_result ? "" : meaning_in(node->name()));
    }
  }
}

bool is_for_everything(const std::string& name, const Meanings& meanings) {
  const auto any_among = [](std::string_view list, const auto& words) {
    return std::ranges::any_of(words, [&](const auto& word) { return is_among(list, word); });
  };
  const auto words = words_of(name);
  const bool says_nothing = std::ranges::all_of(words, [](const std::string& word) {
    return word.size() == 1 || is_among(vague_words, word) || is_among(primitive_words, word);
  });
  return (says_nothing && (any_among(primitive_words, words) || meanings.size() > 1)) ||
         (any_among(place_words, meanings) && any_among(tally_words, meanings));
}

void notice_wrappers(const Node& root, const Index& index, Inspection& inspection) {
  Wrappers wrappers;
  gather_wrappers(root, index, wrappers);
  for (auto& [wrapper, meanings] : wrappers) {
    meanings.erase("");
    if (is_for_everything(wrapper->name(), meanings)) {
      const auto uses =
          meanings.size() > 1
              ? fmt::format("is the type of several things ('{}'), so they can still be mixed up",
                            fmt::join(meanings, "', '"))
              : "says no more than the primitive inside it";
      inspection.report(wrapper->spot(),
                        fmt::format("'{}' {}. What does each value mean? Could each meaning have a "
                                    "type of its own?",
                                    wrapper->name(), uses));
    }
  }
}

const Node& context_of(const Node& use) {
  return use.parent->is(CXCursor_ParenExpr, CXCursor_UnexposedExpr) ? context_of(*use.parent)
                                                                    : *use.parent;
}

// As a range, a callback or a stream, or as something to print.
bool is_used_as_object(const Node* use) {
  const auto& outer = context_of(*use);
  const auto symbol = operator_of(outer);
  const bool leads = &bare(outer.first()) == use;
  return outer.is(CXCursor_MemberRefExpr, CXCursor_CXXForRangeStmt) || is_unary(outer, "*") ||
         symbol == "<<" || symbol == ">>" ||
         (leads && (symbol == "[]" || (outer.is(CXCursor_CallExpr) && symbol.empty())));
}

// It meets a primitive in arithmetic or a comparison, or is a condition.
bool is_used_as_primitive(const Node& use) {
  const auto& outer = context_of(use);
  const auto symbol = operator_of(outer);
  if (outer.is(CXCursor_IfStmt, CXCursor_ConditionalOperator)) {
    return &bare(outer.first()) == &use;
  }
  const auto is_known = [](const Node* side) { return is_primitive(type_of(bare(*side))); };
  return symbol == "!" || symbol == "&&" || symbol == "||" ||
         (is_cast(outer) && is_primitive(type_of(outer))) ||
         (!symbol.empty() && symbol != "()" && symbol != "," &&
          (std::ranges::any_of(outer.children, is_known) || is_used_as_primitive(outer)));
}

bool is_held_to_numbers(const Node& function) {
  const auto* body = body_of(function);
  const auto end = body == nullptr ? parameters_of(function).back()->end() : body->start();
  const auto heading = function.sources->between(start_of_function(function), end);
  return std::ranges::any_of(heading, [](const Token& token) {
    return is_one_of(token.text, {"floating_point", "integral", "is_arithmetic_v", "is_integral_v",
                                  "signed_integral", "unsigned_integral"});
  });
}

// What the calls in this translation unit pass for a parameter.
std::vector<CXType> arguments_for(const Node& function, unsigned position, const Index& index) {
  std::vector<CXType> types;
  for (const auto* use : index.uses_of(function.cursor)) {
    const auto instance = clang_getCursorType(use->referenced());
    if (const auto type = clang_getArgType(instance, position);
        type.kind != CXType_Invalid && !is_template_parameter(type)) {
      types.push_back(type);
    }
  }
  return types;
}

// Code that is truly general uses names such as `value` and `first`, or a lone `x`.
bool has_general_name(const Node& parameter, std::size_t parameter_count) {
  return meaning_in(parameter.name()).empty() || (parameter_count == 1 && parameter.name() == "x");
}

bool is_primitive_in_effect(const Node& function, unsigned position, const Index& index) {
  const auto parameters = parameters_of(function);
  const auto& parameter = *parameters[position];
  const auto& uses = index.uses_of(parameter.cursor);
  const auto arguments = arguments_for(function, position, index);
  if (!is_template_parameter(type_of(parameter)) ||
      has_general_name(parameter, parameters.size()) ||
      std::ranges::any_of(uses, is_used_as_object) ||
      !std::ranges::all_of(arguments, is_primitive)) {
    return false;
  }
  const auto is_named_as_number = [](const Node* other) {
    const auto meaning = meaning_in(other->name());
    return is_template_parameter(type_of(*other)) &&
           (is_among(place_words, meaning) || is_among(tally_words, meaning));
  };
  return !arguments.empty() || is_held_to_numbers(function) ||
         std::ranges::any_of(uses, [](const Node* use) { return is_used_as_primitive(*use); }) ||
         (is_named_as_number(&parameter) &&
          std::ranges::count_if(parameters, is_named_as_number) > 1);
}

void notice_open_parameters(const Node& function, const Index& index, Inspection& inspection) {
  const auto parameters = parameters_of(function);
  for (unsigned position = 0; position < parameters.size(); ++position) {
    if (is_primitive_in_effect(function, position, index)) {
      inspection.report(function.spot(),
                        quoted_name(parameters[position]->cursor) +
                            " is still a primitive, though its type is not written. What does it "
                            "mean? Could that be the name of its type?");
    }
  }
}

}  // namespace

void notice_hidden_primitive(const Node& node, const Index& index, Inspection& inspection) {
  if (node.parent == nullptr) {
    notice_wrappers(node, index, inspection);
  } else if (node.is(CXCursor_FunctionTemplate) && has_judged_signature(node) &&
             (body_of(node) != nullptr || index.definition_of(node.cursor) == nullptr)) {
    notice_open_parameters(node, index, inspection);
  }
}

}  // namespace calisthenics
