#include "support/json.hpp"

#include <nlohmann/json.hpp>

#include "dojo/compare/views.hpp"

namespace dojo {
namespace {

using Json = nlohmann::ordered_json;

Json describe_cost(const std::optional<Cost>& cost) {
  return cost ? Json{{"files", cost->files},
                     {"added", cost->added},
                     {"removed", cost->removed},
                     {"already_supported", cost->files == 0}}
              : Json{};
}

// The first figures are those from inside, where there are any.
Json describe_costs(const Measures& measures) {
  Json all;
  for (const auto& change : changes) {
    const auto [inside, outside] =
        measures.costs.contains(change.name) ? measures.costs.at(change.name) : Costs{};
    auto& costs = all[change.name] = describe_cost(inside ? inside : outside);
    if (inside || outside) {
      costs["inside"] = describe_cost(inside);
      costs["outside"] = describe_cost(outside);
    }
  }
  return all;
}

Json describe_measures(const Measures& measures) {
  const Json failure{{"kind", label_of(measures.contract.result)},
                     {"summary", measures.contract.summary},
                     {"detail", measures.contract.detail}};
  const auto pace = measures.pace.value_or(Pace{});
  const auto if_timed = [&](const Json& value) { return measures.pace ? value : Json{}; };
  const auto shape = measures.shape.value_or(Shape{});
  const auto if_outlined = [&](const Json& value) { return measures.shape ? value : Json{}; };
  return {{"name", measures.name},
          {"summary", measures.summary},
          {"passes", measures.contract.is_done()},
          {"failure", measures.contract.is_done() ? Json{} : failure},
          {"remarks", measures.remarks},
          {"files", measures.files},
          {"lines", if_outlined(shape.lines)},
          {"types", if_outlined(shape.types)},
          {"longest_function", if_outlined(shape.longest_function)},
          {"deepest_nesting", if_outlined(shape.deepest_nesting)},
          {"findings", measures.findings ? Json(*measures.findings) : Json{}},
          {"changes", describe_costs(measures)},
          {"compile_seconds", measures.compile_seconds ? Json(*measures.compile_seconds) : Json{}},
          {"bounded", if_timed(pace.extent != "unbounded")},
          {"extent", if_timed(pace.extent)},
          {"soup_seconds", if_timed(pace.soup_seconds)},
          {"glider_seconds", if_timed(pace.glider_seconds)},
          {"memory_kilobytes", if_timed(pace.memory_kilobytes)}};
}

Json describe_code(const Design& design) {
  Json code;
  for (const auto* concern : topics) {
    code[concern] = Json::array();
    for (const auto& [place, lines] : excerpts_on(concern, design)) {
      const auto text = each(lines, [](const auto& line) { return line.text + '\n'; });
      code[concern].push_back({{"place", place}, {"code", text}});
    }
  }
  return {{"name", design.name}, {"summary", design.summary}, {"concerns", code}};
}

}  // namespace

std::string as_json(const std::vector<Measures>& all) {
  auto array = Json::array();
  std::ranges::transform(all, std::back_inserter(array), describe_measures);
  return support::indented(array);
}

std::string as_json(const Design& left, const Design& right) {
  return support::indented(Json::array({describe_code(left), describe_code(right)}));
}

}  // namespace dojo
