#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "checker/stages.hpp"
#include "checker/syntax/questions.hpp"

namespace calisthenics {
namespace {

unsigned nesting_in(const Node& node) {
  unsigned deepest = 0;
  for (const auto* child : node.children) {
    deepest = std::max(deepest, nesting_in(*child));
  }
  return deepest + (is_control_statement(node) && !continues_an_if(node) ? 1 : 0);
}

// A lambda that is given a name counts as a function.
const Node* code_of(const Node& node) {
  if (!node.is(CXCursor_VarDecl, CXCursor_FieldDecl) || node.children.empty()) {
    return body_of(node);
  }
  const auto& value = bare(node.last());
  return value.is(CXCursor_LambdaExpr) && !value.children.empty() ? value.children.back() : nullptr;
}

bool defines_type(const Node& node) {
  return (is_class(node.cursor) ||
          node.is(CXCursor_EnumDecl, CXCursor_TypeAliasDecl, CXCursor_TypedefDecl)) &&
         clang_isCursorDefinition(node.cursor) != 0 && node.is_written();
}

// libclang adds a class template's parameters to the name of its constructor.
std::string plain_name_of(const Node& function) {
  const auto name = function.name();
  return is_constructor_or_destructor(function.cursor) ? name.substr(0, name.find('<')) : name;
}

struct Outliner {
  CXFile file;
  Outline outline;
  std::set<std::pair<unsigned, std::string>> seen{};

  void read(const Node& node, const std::string& owner) {
    const auto* body = code_of(node);
    if (body != nullptr && body->is_written() && is_new(node)) {
      outline.functions.push_back({plain_name_of(node), owner, start_of_function(node).line,
                                   body->end().line, lines_between_braces(*body),
                                   nesting_in(*body)});
    } else if (body == nullptr && !is_expression(node.cursor)) {
      const bool is_a_type = defines_type(node) && is_new(node);
      outline.types += is_a_type ? 1U : 0U;
      if (is_a_type && owner.empty()) {
        outline.type_lines.emplace_back(node.start().line, node.end().line);
      }
      for (const auto* child : node.children) {
        read(*child, is_class(node.cursor) ? node.name() : owner);
      }
    }
  }

  // A file may be included more than once.
  bool is_new(const Node& node) {
    return node.spot().file == file && seen.emplace(node.spot().offset, node.name()).second;
  }
};

using Slips = std::vector<std::string>;

// On one line, and with one token swapped for another text.
std::string spelt_out(Tokens tokens, const Token* old = nullptr, std::string_view fresh = "") {
  std::string text;
  for (std::size_t end = 0; const auto& token : tokens) {
    text += text.empty() || token.spot.offset == end ? "" : " ";
    text += &token == old ? fresh : token.text;
    end = token.spot.offset + token.text.size();
  }
  return text;
}

bool is_a_number(CXType type) {
  return (type.kind >= CXType_UShort && type.kind <= CXType_UInt128) ||
         (type.kind >= CXType_Short && type.kind <= CXType_LongDouble);
}

// The symbol is taken from the text, since the compiler may rewrite `a < b` as `(a <=> b) < 0`.
Slips slips_of_operator(const Node& node, Tokens tokens) {
  static const std::map<std::string_view, Slips> for_any_type{
      {"==", {"!="}},      {"!=", {"=="}},     {"<", {"<=", ">="}}, {"<=", {"<", ">"}},
      {">", {">=", "<="}}, {">=", {">", "<"}}, {"&&", {"||"}},      {"||", {"&&"}},
      {"and", {"or"}},     {"or", {"and"}}};
  static const std::map<std::string_view, Slips> for_numbers{{"==", {"!=", ">=", "<="}},
                                                             {"+", {"-"}},
                                                             {"-", {"+"}},
                                                             {"*", {"/"}},
                                                             {"/", {"*"}},
                                                             {"%", {"/"}},
                                                             {"+=", {"-="}},
                                                             {"-=", {"+="}}};
  const auto left = node.first().tokens().size();
  if (left >= tokens.size()) {
    return {};
  }
  const auto& symbol = tokens[left];
  const auto right = type_of(bare(node.last()));
  // No count is less than 0, and none is more than npos.
  const bool is_at_an_end = tokens.back().text == "0" || tokens.back().text == "npos";
  const bool has_numbers = (is_a_number(right) || type_of(node).kind == CXType_Dependent) &&
                           !(is_at_an_end && symbol.text == "==");
  const auto& table = has_numbers && for_numbers.contains(symbol.text) ? for_numbers : for_any_type;
  auto slips = table.contains(symbol.text) ? table.at(symbol.text) : Slips{};
  for (auto& slip : slips) {
    slip = spelt_out(tokens, &symbol, slip);
  }
  return slips;
}

// A decimal number keeps its suffix, so `3_neighbours` becomes `4_neighbours`.
Slips slips_of_literal(const std::string& word) {
  constexpr std::size_t most_digits = 9;
  if (word == "true" || word == "false") {
    return {word == "true" ? "false" : "true"};
  }
  const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const bool is_in_another_base = word.size() > 1 && word[0] == '0' && word[1] != '.' &&
                                  word.find_first_of("xXbB01234567", 1) == 1;
  if (digits == 0 || digits > most_digits || is_in_another_base) {
    return {};
  }
  const int number = std::stoi(word.substr(0, digits));
  return {std::to_string(number == 1 ? 0 : number + 1) + word.substr(digits)};
}

// A constant is fixed before the program runs, so it is changed where it is read.
Slips slips_of_name(const Node& node, Tokens tokens) {
  const auto named = node.referenced();
  if (is_a(named, CXCursor_VarDecl) && is_a_number(type_of(node)) && number_in(node) &&
      node.parent->is(CXCursor_UnexposedExpr)) {
    return {spelt_out(tokens) + " + 1"};
  }
  if (is_a(named, CXCursor_EnumConstantDecl) && !node.sources->is_in_library(named)) {
    for (const auto other : children_of(clang_getCursorSemanticParent(named), named.kind)) {
      if (name_of(other) != name_of(named)) {
        return {spelt_out(tokens, &tokens.back(), name_of(other))};
      }
    }
  }
  return {};
}

Slips slips_of_value(const Node& node, Tokens tokens) {
  if (node.is(CXCursor_DeclRefExpr)) {
    return slips_of_name(node, tokens);
  }
  if (tokens.size() == 1) {
    return slips_of_literal(spelt_out(tokens));
  }
  if (is_unary(node, "!") && (tokens[0].text == "!" || tokens[0].text == "not")) {
    return {'!' + spelt_out(tokens)};
  }
  return node.children.size() > 1 && !operator_of(node).empty() ? slips_of_operator(node, tokens)
                                                                : Slips{};
}

bool is_returned_by_value(const Node& node) {
  const auto* function = node.parent;
  while (function != nullptr && !is_function(function->cursor)) {
    function = function->parent;
  }
  return node.parent->is(CXCursor_ReturnStmt) &&
         (function == nullptr ||
          clang_getCanonicalType(function->result_type()).kind != CXType_LValueReference);
}

bool is_a_condition(const Node& node) {
  const auto& whole = *node.parent;
  const bool is_plain_if =
      whole.is(CXCursor_IfStmt) && whole.tokens().size() > 2 &&
      first_group(whole.tokens().subspan(1)).size() == node.tokens().size() + 2;
  return (whole.children.front() == &node &&
          (is_plain_if || whole.is(CXCursor_ConditionalOperator))) ||
         (is_returned_by_value(node) && type_of(node).kind == CXType_Bool);
}

// What follows a `switch` is often there only to quiet the compiler.
bool is_a_statement(const Node& node) {
  const auto& whole = *node.parent;
  const auto place = std::ranges::find(whole.children, &node);
  const auto parts_after = whole.children.end() - place - 1;
  const bool ends_in_one = whole.is(CXCursor_IfStmt, CXCursor_CaseStmt, CXCursor_DefaultStmt) ||
                           (is_loop(whole) && !whole.is(CXCursor_DoStmt));
  const bool stands_alone = whole.is(CXCursor_CompoundStmt) || (ends_in_one && parts_after == 0) ||
                            (parts_after == 1 && else_branch_of(whole) != nullptr);
  return stands_alone &&
         (place == whole.children.begin() || !(*std::prev(place))->is(CXCursor_SwitchStmt)) &&
         (is_expression(node.cursor) || is_control_statement(node) ||
          node.is(CXCursor_ReturnStmt, CXCursor_BreakStmt, CXCursor_ContinueStmt));
}

bool is_declared_constexpr(const Node& node) {
  return (is_function(node.cursor) || node.is(CXCursor_VarDecl)) &&
         std::ranges::any_of(node.sources->between(node.start(), node.spot()), [](const Token& it) {
           return it.text == "constexpr" || it.text == "consteval";
         });
}

void add_sites(const Node& node, const std::string& constant, std::vector<Site>& sites) {
  const auto tokens = node.tokens();
  const auto add = [&](const char* form, Slips slips) {
    std::erase(slips, spelt_out(tokens));
    sites.push_back({form, node.start().line, node.start().offset, node.end().offset,
                     slips.empty() ? "" : spelt_out(tokens), slips, constant});
  };
  if (is_a_statement(node)) {
    add("statement",
        is_control_statement(node) || node.is(CXCursor_ReturnStmt) ? Slips{} : Slips{""});
  }
  if (!is_expression(node.cursor)) {
    return;
  }
  if (is_a_condition(node)) {
    add("condition", {"true", "false"});
  } else if (is_returned_by_value(node) && is_a_number(type_of(node)) && !number_in(node)) {
    add("value", {"0"});
  }
  if (auto slips = slips_of_value(node, tokens); !slips.empty()) {
    add("value", std::move(slips));
  }
}

// No test can run `main`. What a macro writes or is given has no one place to be changed in.
void gather_sites(const Node& node, CXFile file, std::string constant, std::vector<Site>& sites) {
  const auto start = start_of(node.cursor);
  constant = constant.empty() && is_declared_constexpr(node) ? node.name() : constant;
  if (node.start().file == file && expansion_spot(start) == spelled_spot(start) &&
      !node.tokens().empty()) {
    add_sites(node, constant, sites);
  }
  if (!node.is(CXCursor_FunctionDecl) || node.name() != "main") {
    for (const auto* child : node.children) {
      gather_sites(*child, file, constant, sites);
    }
  }
}

}  // namespace

Outline outline_of(CXFile file, const std::list<Node>& tree) {
  Outliner outliner{file, {.lines = tree.front().sources->lines_of_code_in(file)}};
  outliner.read(tree.front(), "");
  return outliner.outline;
}

std::vector<Site> sites_in(CXFile file, const std::list<Node>& tree) {
  std::vector<Site> sites;
  for (const auto* declaration : tree.front().children) {
    if (declaration->start().file == file) {
      gather_sites(*declaration, file, "", sites);
    }
  }
  const auto order = [](const Site& site) {
    return std::tuple{site.start, site.form != "statement", ~site.end, site.form, site.slips};
  };
  std::ranges::sort(sites, {}, order);
  sites.erase(std::ranges::unique(sites, {}, order).begin(), sites.end());
  return sites;
}

}  // namespace calisthenics
