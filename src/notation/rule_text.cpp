#include "notation/rule_text.hpp"

#include <regex>
#include <set>
#include <stdexcept>

#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

constexpr std::size_t longest_rule = 100;

std::set<life::NeighbourCount> counts_in(const std::string& digits) {
  std::set<life::NeighbourCount> counts;
  for (const char digit : digits) {
    counts.emplace(digit - '0');
  }
  return counts;
}

life::Rule rule_of(const std::string& birth, const std::string& survival) {
  return {life::Birth{counts_in(birth)}, life::Survival{counts_in(survival)}};
}

life::Rule parse(const std::string& text) {
  static const std::regex birth_first{R"(b(\d*)/?(?:s(\d*))?)"};
  static const std::regex survival_first{R"(s?(\d*)(?:/b?|b)(\d*))"};
  if (text == "life") {
    return life::Rule::conway();
  }
  std::smatch lists;
  if (std::regex_match(text, lists, birth_first)) {
    return rule_of(lists[1], lists[2]);
  }
  if (std::regex_match(text, lists, survival_first)) {
    return rule_of(lists[2], lists[1]);
  }
  throw std::invalid_argument{support::contains(text, ":")
                                  ? "it asks for a bounded board, and the plane here is infinite"
                                  : "it is not a birth/survival rule such as B3/S23"};
}

}  // namespace

life::Rule read_rule(std::string_view text) {
  const auto rule = support::trimmed(text).substr(0, longest_rule);
  try {
    return parse(support::lower_case(rule));
  } catch (const std::logic_error& cause) {
    throw support::Error{"cannot run the rule '{}': {}", rule, cause.what()};
  }
}

std::string write_rule(const life::Rule& rule) {
  std::string birth = "B";
  std::string survival = "/S";
  for (int count = 0; count <= 8; ++count) {
    birth += rule.allows_birth(life::NeighbourCount{count}) ? std::to_string(count) : "";
    survival += rule.allows_survival(life::NeighbourCount{count}) ? std::to_string(count) : "";
  }
  return birth + survival;
}

}  // namespace notation
