#include "simulator/engines/classify.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "simulator/command/commands.hpp"
#include "simulator/command/progress.hpp"

namespace commands {
namespace {

using engines::Fate;

std::string as_json(const engines::Classification& result) {
  nlohmann::ordered_json report{
      {"fate", engines::name_of(result.fate)},
      {"generation", result.generation},
      {"period", result.period},
      {"dx", result.displacement.x},
      {"dy", result.displacement.y},
  };
  if (result.fate == Fate::unsettled) {
    report["period"] = report["dx"] = report["dy"] = nullptr;
  }
  return report.dump() + '\n';
}

std::string as_text(const engines::Classification& result) {
  const auto& [fate, generation, period, displacement] = result;
  switch (fate) {
    case Fate::dies:
      return fmt::format("dies at generation {}\n", generation);
    case Fate::still_life:
      return fmt::format("still-life from generation {}\n", generation);
    case Fate::oscillator:
      return fmt::format("oscillator from generation {}, period {}\n", generation, period);
    case Fate::spaceship:
      return fmt::format("spaceship from generation {}, period {}, displacement dx {}, dy {}\n",
                         generation, period, displacement.x, displacement.y);
    case Fate::unsettled:
      break;
  }
  return fmt::format("unsettled at the limit of {} generations; --limit raises it\n", generation);
}

}  // namespace

std::string classify(const ClassifyOptions& options) {
  const auto pattern = load(options.pattern);
  Progress progress{std::nullopt};
  const auto result = engines::classify(pattern, options.limit, progress.watching(options.plan));
  return options.format == "json" ? as_json(result) : as_text(result);
}

}  // namespace commands
