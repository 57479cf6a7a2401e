#include <algorithm>
#include <array>

#include "checker/rules/rules.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

constexpr auto abbreviations = std::to_array<std::string_view>(
    {"arg", "args", "buf",  "calc", "cfg",  "cnt",  "col", "cols", "coord", "ctx", "cur", "curr",
     "dst", "gen",  "idx",  "impl", "init", "iter", "len", "lhs",  "mgr",   "msg", "nbr", "num",
     "obj", "pos",  "prev", "ptr",  "rhs",  "src",  "str", "tmp",  "val",   "vec"});

void check_name(std::string_view name, Spot spot, Inspection& inspection) {
  const auto words = words_of(name);
  const auto quoted = "'" + std::string{name} + "'";
  if (const auto word = std::ranges::find_first_of(words, abbreviations); word != words.end()) {
    inspection.report(spot, quoted + (*word == name ? " is an abbreviation"
                                                    : " holds the abbreviation '" + *word + "'"));
    return;
  }
  // In a notation such as b3s23 the digits mean something. In x1 they only number it.
  const auto is_digit = [](char letter) { return '0' <= letter && letter <= '9'; };
  auto letters =
      words.size() > 1 ? static_cast<unsigned>(std::ranges::count_if(name, is_digit)) : 0;
  for (const auto& word : words) {
    letters += support::count_characters(word);
  }
  const bool is_short_word =
      words.size() == 1 && is_one_of(words[0], {"at", "of", "on", "to", "up"});
  if (letters < inspection.thresholds.name_letters && !is_short_word) {
    inspection.report(spot, quoted + " is too short to say what it means");
  }
}

bool is_init_capture(const Node& node) {
  return node.is(CXCursor_VariableRef) && in_same_place(node.cursor, node.referenced());
}

bool only_uses_its_name(const Node& node) {
  const auto primary = clang_getSpecializedCursorTemplate(node.cursor);
  return node.is(CXCursor_UsingDeclaration, CXCursor_UsingDirective) ||
         (node.is(CXCursor_EnumDecl, CXCursor_UnexposedDecl) && node.first_word() == "using") ||
         (clang_Cursor_isNull(primary) == 0 && node.sources->is_in_library(primary));
}

// libclang makes names up for what has none: "[row, column]", "(unnamed struct at ...)".
bool is_identifier(std::string_view name) {
  return !name.empty() && name.find_first_of(" [(<:") == std::string_view::npos;
}

bool borrows_name_of_typedef(const Node& node) {
  return (is_class(node.cursor) || node.is(CXCursor_EnumDecl)) &&
         clang_equalLocations(clang_getCursorLocation(node.cursor), start_of(node.cursor)) != 0;
}

bool declares_name(const Node& node) {
  return (clang_isDeclaration(node.cursor.kind) != 0 || is_init_capture(node)) &&
         is_identifier(node.name()) && node.is_written() && !only_uses_its_name(node) &&
         !is_operator(node.cursor) && !is_constructor_or_destructor(node.cursor) &&
         !is_override(node.cursor) && !borrows_name_of_typedef(node);
}

// libclang does not visit the template parameters of a lambda or of a variable template.
Tokens hidden_template_parameters_of(const Node& node) {
  if (!node.is(CXCursor_LambdaExpr, CXCursor_UnexposedDecl)) {
    return {};
  }
  const auto tokens = node.tokens();
  const auto rest = tokens.subspan(first_group(tokens).size());
  const bool may_have_some = node.first_word() == "[" || node.first_word() == "template";
  return may_have_some && !rest.empty() && rest.front().text == "<" ? rest : Tokens{};
}

void check_template_parameters(Tokens list, Inspection& inspection) {
  int depth = 1;
  bool is_in_default = false;
  for (std::size_t index = 1; index + 1 < list.size() && depth > 0; ++index) {
    const auto& token = list[index];
    depth += angle_depth_change(token) + depth_change(token);
    is_in_default = token.text == "=" || (is_in_default && (depth > 1 || token.text != ","));
    if (depth == 1 && !is_in_default && token.kind == CXToken_Identifier &&
        !is_one_of(list[index - 1].text, {"<", ",", "::"}) &&
        is_one_of(list[index + 1].text, {",", ">", "="})) {
      check_name(token.text, token.spot, inspection);
    }
  }
}

void check_no_abbreviations(const Node& node, Inspection& inspection) {
  if (declares_name(node)) {
    check_name(node.name(), node.spot(), inspection);
  }
  check_template_parameters(hidden_template_parameters_of(node), inspection);
}

}  // namespace

constexpr Rule no_abbreviations{
    .id = "no-abbreviations",
    .summary = "No abbreviations",
    .advice =
        "Write the name in full. If it is then too long, some of its words may belong in a new "
        "type.",
    .reason =
        "Readers must guess what an abbreviation means, and they may guess differently. If you "
        "want to shorten a name, it may be repeated too often, or it may name more than one thing.",
    .before = R"(
int calc_len(int a, int b);
)",
    .after = R"(
int distance(int start, int finish);
)",
    .when_to_break =
        "When the short form is the domain's own word, such as x in a formula that readers know.",
    .check = check_no_abbreviations,
};

}  // namespace calisthenics
