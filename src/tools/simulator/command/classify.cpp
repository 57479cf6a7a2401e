#include "simulator/engines/classify.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <map>
#include <memory>

#include "simulator/command/commands.hpp"
#include "simulator/command/long_run.hpp"
#include "support/json.hpp"

namespace commands {
namespace {

using engines::Fate;

struct ClassifyOptions {
  PatternChoice pattern;
  std::int64_t limit = 2000;
  engines::Plan plan;
  std::string format = "text";
};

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
  return support::dumped(report) + '\n';
}

std::string as_text(const engines::Classification& result) {
  static const std::map<Fate, std::string_view> sentences{
      {Fate::dies, "dies at generation {}\n"},
      {Fate::still_life, "still-life from generation {}\n"},
      {Fate::oscillator, "oscillator from generation {}, period {}\n"},
      {Fate::spaceship, "spaceship from generation {}, period {}, displacement dx {}, dy {}\n"},
      {Fate::unsettled, "unsettled at the limit of {} generations; --limit raises it\n"}};
  const auto& [fate, generation, period, way] = result;
  return fmt::format(fmt::runtime(sentences.at(fate)), generation, period, way.x, way.y);
}

std::string classify(const ClassifyOptions& options) {
  const auto pattern = load(options.pattern);
  LongRun long_run{std::nullopt};
  const auto result = engines::classify(pattern, options.limit, long_run.watching(options.plan));
  return options.format == "json" ? as_json(result) : as_text(result);
}

}  // namespace

void add_classify(CLI::App& app) {
  const auto options = std::make_shared<ClassifyOptions>();
  auto& command = *app.add_subcommand("classify", "Say what becomes of a pattern");
  add_pattern(command, options->pattern);
  command.add_option("--limit", options->limit, "The last generation to try")
      ->transform(whole_number());
  add_engine(command, options->plan);
  command.add_option("--format", options->format, "What to print")
      ->check(CLI::IsMember({"text", "json"}));
  command.footer(R"(Examples:
  life classify lwss
  life classify r-pentomino --board 40x40 --limit 10000 --format json)");
  command.callback([options] { std::cout << classify(*options); });
}

}  // namespace commands
