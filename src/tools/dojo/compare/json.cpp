#include "dojo/compare/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "dojo/compare/excerpts.hpp"

namespace dojo::compare {
namespace {

using Json = nlohmann::ordered_json;

Json describe_failure(const Verdict& verdict) {
  if (verdict.is_done()) {
    return nullptr;
  }
  return {
      {"kind", label_of(verdict.result)}, {"summary", verdict.summary}, {"detail", verdict.detail}};
}

Json describe_costs(const Measures& measures) {
  Json costs;
  for (const auto* change : changes) {
    const auto cost = measures.costs.contains(change) ? measures.costs.at(change) : std::nullopt;
    costs[change] =
        cost ? Json{{"files", cost->files}, {"added", cost->added}, {"removed", cost->removed}}
             : Json{};
  }
  return costs;
}

Json describe_measures(const Measures& measures) {
  const auto pace = measures.pace.value_or(Pace{});
  const auto if_timed = [&](const Json& value) { return measures.pace ? value : Json{}; };
  return {{"name", measures.name},
          {"summary", measures.summary},
          {"passes", measures.contract.is_done()},
          {"failure", describe_failure(measures.contract)},
          {"files", measures.shape.files},
          {"lines", measures.shape.lines},
          {"types", measures.shape.types},
          {"longest_function", measures.shape.longest_function},
          {"deepest_nesting", measures.shape.deepest_nesting},
          {"findings", measures.findings ? Json(*measures.findings) : Json{}},
          {"changes", describe_costs(measures)},
          {"compile_seconds", measures.compile_seconds ? Json(*measures.compile_seconds) : Json{}},
          {"bounded", if_timed(pace.is_bounded)},
          {"soup_seconds", if_timed(pace.soup_seconds)},
          {"glider_seconds", if_timed(pace.glider_seconds)},
          {"memory_kilobytes", if_timed(pace.memory_kilobytes)}};
}

Json describe_code(const Design& design) {
  Json code;
  for (const auto* concern : concerns) {
    code[concern] = Json::array();
    for (const auto& [place, lines] : excerpts_on(concern, design)) {
      code[concern].push_back(
          {{"place", place}, {"code", fmt::format("{}\n", fmt::join(lines, "\n"))}});
    }
  }
  return {{"name", design.name}, {"summary", design.summary}, {"concerns", code}};
}

// A compiler may quote bytes that are not UTF-8.
std::string text_of(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string as_json(const std::vector<Measures>& all) {
  auto array = Json::array();
  std::ranges::transform(all, std::back_inserter(array), describe_measures);
  return text_of(array);
}

std::string as_json(const Design& left, const Design& right) {
  return text_of(Json::array({describe_code(left), describe_code(right)}));
}

}  // namespace dojo::compare
