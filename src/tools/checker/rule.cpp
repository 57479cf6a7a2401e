#include "checker/rule.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "checker/rules/rules.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

Rules meaning_of(const std::string& id) {
  if (id == "nine" || id == "all-nine") {
    return nine_rules();
  }
  std::vector<std::string> ids;
  for (const auto* rule : all_rules()) {
    if (ids.emplace_back(rule->id) == id) {
      return {rule};
    }
  }
  throw support::Error{
      "unknown rule '{}'.{} The rules are:\n  {}\n'all-nine' stands for the first nine.", id,
      id.empty() ? "" : support::suggestion(id, ids), fmt::join(ids, "\n  ")};
}

}  // namespace

Rules nine_rules() {
  return {&one_indent, &no_else,          &wrap_primitives, &first_class_collections,
          &one_dot,    &no_abbreviations, &small_entities,  &two_fields,
          &no_getters};
}

Rules all_rules() {
  auto rules = nine_rules();
  rules.insert(rules.end(), {&no_conditionals, &no_loops, &immutable, &void_only, &short_methods});
  return rules;
}

Rules rules_named(const std::vector<std::string>& ids) {
  Rules wanted;
  for (const auto& id : ids) {
    std::ranges::copy(meaning_of(id), std::back_inserter(wanted));
  }
  auto rules = all_rules();
  std::erase_if(rules, [&](const Rule* rule) { return std::ranges::count(wanted, rule) == 0; });
  return rules;
}

}  // namespace calisthenics
