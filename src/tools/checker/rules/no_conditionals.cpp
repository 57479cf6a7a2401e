#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

Spot spot_of_question_mark(const Node& choice) {
  const auto rest = choice.sources->between(choice.first().end(), choice.end());
  return !rest.empty() && rest.front().text == "?" ? rest.front().spot : choice.start();
}

void check_no_conditionals(const Node& node, Inspection& inspection) {
  if (node.is(CXCursor_IfStmt, CXCursor_SwitchStmt) && node.is_written()) {
    inspection.report(node.spot(), "'" + std::string{node.first_word()} + "' is a conditional");
  }
  if (node.is(CXCursor_ConditionalOperator) && node.is_written()) {
    inspection.report(spot_of_question_mark(node), "'?:' is a conditional");
  }
}

}  // namespace

constexpr Rule no_conditionals{
    .id = "no-conditionals",
    .summary = "No if, switch or ?:",
    .advice = "Look the answer up in a table, or give each case a type with its own answer.",
    .reason =
        "A conditional often asks what kind of thing a value is. Working without them shows where "
        "a type, a table or a filter could give the answer instead.",
    .before = R"(
enum class Light { red, green };

Light after(Light light) { return light == Light::red ? Light::green : Light::red; }
)",
    .after = R"(
#include <map>

enum class Light { red, green };

Light after(Light light) {
  static const std::map<Light, Light> next{{Light::red, Light::green}, {Light::green, Light::red}};
  return next.at(light);
}
)",
    .when_to_break = "After the practice session. One plain `if` is often the clearest code.",
    .check = check_no_conditionals,
};

}  // namespace calisthenics
