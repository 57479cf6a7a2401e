// Follows a value back through whatever leaves it as it was: `+ 0`, a cast, a local, a helper.
#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>
#include <string_view>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// times * origin + plus, so that steps which cancel out are seen to. A constant has no origin.
struct Term {
  Origin origin{};
  double times = 0;
  double plus = 0;

  bool operator==(const Term&) const = default;
  bool is(double constant) const { return times == 0 && plus == constant; }
  Term scaled(double factor) const { return {origin, times * factor, plus * factor}; }
};

using Traced = std::optional<Term>;

Origin unchanged(const Traced& term) {
  return term && term->times == 1 && term->plus == 0 ? term->origin : "";
}

Traced sum_of(const Term& left, const Term& right) {
  if (left.times != 0 && right.times != 0 && left.origin != right.origin) {
    return std::nullopt;
  }
  return Term{left.times == 0 ? right.origin : left.origin, left.times + right.times,
              left.plus + right.plus};
}

// A division that may leave a remainder loses something.
Traced quotient_of(const Term& left, const Term& right) {
  const bool is_exact = right.times == 0 && right.plus != 0 &&
                        std::fmod(left.times, right.plus) == 0 &&
                        std::fmod(left.plus, right.plus) == 0;
  return is_exact ? Traced{{left.origin, left.times / right.plus, left.plus / right.plus}}
                  : std::nullopt;
}

bool changes_nothing(std::string_view symbol, const Term& left, const Term& right, bool are_bools) {
  const auto is = [&](std::string_view of_bits, std::string_view of_bools) {
    return symbol == of_bits || (are_bools && symbol == of_bools);
  };
  if (is("|", "||")) {
    return left == right || right.is(0);
  }
  if (is("&", "&&")) {
    return left == right || right.is(are_bools ? 1 : -1);
  }
  if (are_bools && symbol == "==") {
    return right.is(1);
  }
  return right.is(0) && (is("^", "!=") || symbol == "<<" || symbol == ">>");
}

Traced combined(std::string_view symbol, const Term& left, const Term& right, bool are_bools) {
  if (symbol == "+" || symbol == "-") {
    return sum_of(left, right.scaled(symbol == "+" ? 1 : -1));
  }
  if (symbol == "*" && (left.times == 0 || right.times == 0)) {
    return left.times == 0 ? right.scaled(left.plus) : left.scaled(right.plus);
  }
  if (symbol == "/") {
    return quotient_of(left, right);
  }
  if (changes_nothing(symbol, left, right, are_bools)) {
    return left;
  }
  const bool commutes = symbol != "<<" && symbol != ">>";
  // NOLINTNEXTLINE(readability-suspicious-call-argument): they are swapped on purpose.
  return commutes && changes_nothing(symbol, right, left, are_bools) ? Traced{right} : std::nullopt;
}

// Making another kind of object from a value is honest work, and so is testing it.
bool keeps_meaning(const Node& conversion) {
  const auto from = underlying(type_of(bare(conversion.last())));
  const auto to = underlying(type_of(conversion));
  return is_same_type(from, to) || conversion.last().is(CXCursor_InitListExpr) ||
         ((is_primitive(from) || from.kind == CXType_Enum) && is_primitive(to) && !is_bool(to));
}

bool is_copy(const Node& node) {
  const auto is_value = [](const Node* child) { return is_expression(child->cursor); };
  const bool is_made = node.is(CXCursor_InitListExpr) ||
                       (node.is(CXCursor_CallExpr) && is_constructor(node.referenced()));
  return (is_cast(node) || (is_made && std::ranges::count_if(node.children, is_value) == 1)) &&
         keeps_meaning(node);
}

bool hands_back_argument(CXCursor function) {
  return is_one_of(name_of(function), {"move", "forward", "as_const", "ref", "cref", "min",
                                       "addressof", "max", "clamp"}) &&
         is_in_std(function);
}

class Tracer {
 public:
  explicit Tracer(const Index& index) : index_{&index} {}

  Traced trace(const Node& expression) {
    const auto& node = bare(expression);
    if (const auto number = node.name() == "\"\"" ? 0 : number_in(node)) {
      return Term{.plus = *number};
    }
    if (++steps_ > most_steps) {
      return std::nullopt;
    }
    if (is_copy(node)) {
      return trace(node.last());
    }
    if (node.is(CXCursor_ConditionalOperator)) {
      return trace_choice(node);
    }
    if (const auto symbol = operator_of(node); !symbol.empty() && symbol != "()") {
      return is_unary(node, symbol) ? trace_unary(symbol, node.first())
                                    : trace_binary(symbol, node);
    }
    return node.is(CXCursor_CallExpr) ? trace_call(node) : trace_name(node);
  }

  Traced trace_result(const Node& body) {
    Nodes results;
    for (const auto* deed : deeds_of(body)) {
      if (!deed->is(CXCursor_ReturnStmt) || deed->children.empty()) {
        return std::nullopt;
      }
      results.push_back(deed->children.front());
    }
    return trace_all(results);
  }

 private:
  // Nothing unless they are all the same.
  Traced trace_all(const Nodes& expressions) {
    const auto first = expressions.empty() ? std::nullopt : trace(*expressions.front());
    const auto agrees = [&](const Node* other) { return trace(*other) == first; };
    return first && std::all_of(expressions.begin() + 1, expressions.end(), agrees) ? first
                                                                                    : std::nullopt;
  }

  Traced trace_name(const Node& node) {
    const auto named = node.referenced();
    if (node.is(CXCursor_CXXThisExpr)) {
      return Term{"this", 1};
    }
    if (is_field_access(node) && !node.sources->is_in_library(named)) {
      const auto owner = is_own_member(node) ? "this" : unchanged(trace(*object_of(node)));
      return owner.empty() ? std::nullopt : Traced{{owner + "." + name_of(named), 1}};
    }
    if (node.is(CXCursor_DeclRefExpr) && is_a(named, CXCursor_ParmDecl)) {
      return trace_parameter(named);
    }
    const auto* value = index_->value_of_local(node);
    return value == nullptr ? std::nullopt : trace(*value);
  }

  Traced trace_parameter(CXCursor parameter) const {
    const auto* declaration = index_->definition_of(parameter);
    if (declaration == nullptr) {
      return std::nullopt;
    }
    const auto all = declaration->parent->children_that_are(CXCursor_ParmDecl);
    return Term{"#" + std::to_string(std::ranges::find(all, declaration) - all.begin()), 1};
  }

  Traced trace_choice(const Node& choice) {
    const auto& condition = *choice.children[0];
    if (const auto settled = number_in(condition)) {
      return trace(*choice.children[settled == 0 ? 2 : 1]);
    }
    const bool repeats_condition = is_bool(type_of(bare(condition))) && is_bool(type_of(choice)) &&
                                   number_in(*choice.children[1]) == 1 &&
                                   number_in(*choice.children[2]) == 0;
    return repeats_condition ? trace(condition)
                             : trace_all({choice.children[1], choice.children[2]});
  }

  Traced trace_unary(const std::string& symbol, const Node& operand) {
    auto term = trace(operand);
    if (!term || symbol == "+" || symbol == "*" || symbol == "&") {
      return term;
    }
    if (symbol == "-" || symbol == "~") {
      return sum_of(term->scaled(-1), {.plus = symbol == "-" ? 0.0 : -1.0});
    }
    return symbol == "!" && is_bool(type_of(bare(operand))) ? sum_of(term->scaled(-1), {.plus = 1})
                                                            : std::nullopt;
  }

  Traced trace_binary(const std::string& symbol, const Node& node) {
    const auto& first = node.first();
    const auto& second = node.last();
    const auto left = trace(first);
    const auto right = trace(second);
    if (!left || !right || symbol == ",") {
      return left ? right : std::nullopt;
    }
    const auto& variable = left->times == 0 ? second : first;
    const bool keeps_type = is_primitive(type_of(node)) || type_of(node).kind == CXType_Dependent ||
                            is_same_type(underlying(type_of(node)), underlying(type_of(variable)));
    return keeps_type ? combined(symbol, *left, *right, is_bool(type_of(bare(variable))))
                      : std::nullopt;
  }

  Traced trace_call(const Node& call) {
    if (call.children.empty()) {
      return std::nullopt;
    }
    const auto& callee = bare(call.first());
    const bool is_object = operator_of(call) == "()";
    const Nodes arguments{call.children.begin() + (is_object ? 2 : 1), call.children.end()};
    const auto function = call.referenced();
    if (hands_back_argument(function)) {
      return trace_all(arguments);
    }
    const auto* body = is_object ? body_of_lambda(callee) : index_->body_of(function);
    const auto origin = body == nullptr ? "" : unchanged(trace_result(*body));
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      if (origin == "#" + std::to_string(at)) {
        return trace(*arguments[at]);
      }
    }
    // To ask another object is to delegate.
    const bool is_own = origin.starts_with("this.") && (is_object || is_own_member(callee));
    return is_own ? Traced{{origin, 1}} : std::nullopt;
  }

  const Node* body_of_lambda(const Node& callee) const {
    const auto* value = index_->value_of_local(callee);
    const auto& lambda = value == nullptr ? callee : bare(*value);
    return lambda.is(CXCursor_LambdaExpr) ? lambda.children.back() : nullptr;
  }

  // A helper may call itself.
  static constexpr int most_steps = 200;

  const Index* index_;
  int steps_ = 0;
};

bool is_preparation(const Node& statement) {
  const auto& node = bare(statement);
  if (operator_of(node) == "=") {
    const auto& target = node.first();
    const auto variable = target.referenced();
    return target.is(CXCursor_DeclRefExpr) && is_local(variable) &&
           clang_getCursorType(variable).kind != CXType_LValueReference;
  }
  return node.is(CXCursor_DeclStmt, CXCursor_NullStmt) ||
         (is_cast(node) && !bare(node.last()).is(CXCursor_CallExpr));
}

}  // namespace

Origin origin_of(const Node& expression, const Index& index) {
  return unchanged(Tracer{index}.trace(expression));
}

Origin origin_of_result(const Node& body, const Index& index) {
  return unchanged(Tracer{index}.trace_result(body));
}

Nodes deeds_of(const Node& body) {
  if (!body.is(CXCursor_CompoundStmt, CXCursor_IfStmt)) {
    return is_preparation(body) ? Nodes{} : Nodes{&body};
  }
  Nodes deeds;
  for (const auto* child : body.children) {
    if (body.is(CXCursor_CompoundStmt) || child != body.children.front()) {
      std::ranges::copy(deeds_of(*child), std::back_inserter(deeds));
    }
  }
  return deeds;
}

}  // namespace calisthenics
