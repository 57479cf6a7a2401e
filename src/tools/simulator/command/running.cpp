// The subcommands that run a pattern unseen, and then say how it ended.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <future>
#include <iostream>
#include <map>
#include <memory>

#include "simulator/command/commands.hpp"
#include "simulator/engines/classify.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/plane/limits.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/json.hpp"
#include "support/progress_line.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

using engines::Fate;
using support::Error;

// While this lives, a long run shows how far it is on a terminal, and Ctrl-C ends the program with
// a word on where it was. A thread does both, because one tick of a large pattern can take seconds.
class LongRun {
 public:
  explicit LongRun(std::optional<std::int64_t> goal) : goal_{goal} {
    support::defer_interruptions();
    watcher_ = std::async(std::launch::async, &LongRun::watch, this, finished_.get_future());
  }

  engines::Plan watching(engines::Plan plan) {
    plan.on_progress = [this](std::int64_t generation) { generation_ = generation; };
    return plan;
  }

 private:
  void watch(const std::future<void>& finished) const {
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    bool is_shown = false;
    try {
      while (finished.wait_for(100ms) == std::future_status::timeout) {
        support::throw_if_interrupted();
        if (const auto taken = std::chrono::steady_clock::now() - began; taken > 500ms) {
          is_shown = support::show_in_place(fmt::format("{}, {} s", place(), taken / 1s));
        }
      }
      if (is_shown) {
        support::show_in_place("");
      }
    } catch (const support::Interrupted& interrupted) {
      // Output begins only after the run, so there is nothing to undo.
      support::show_in_place("");
      std::fputs(fmt::format("life: stopped at {}; nothing was written\n", place()).c_str(),
                 stderr);
      std::_Exit(128 + interrupted.signal());
    }
  }

  std::string place() const {
    return fmt::format("generation {}{}", generation_.load(),
                       goal_ ? fmt::format(" of {}", *goal_) : "");
  }

  std::optional<std::int64_t> goal_;
  std::atomic<std::int64_t> generation_ = 0;
  std::future<void> watcher_;
  std::promise<void> finished_;  // It goes first. That ends the watcher, which is then waited for.
};

struct RunOptions {
  PatternChoice pattern;
  std::int64_t generations = 1;
  engines::Plan plan;
  std::string format;  // If empty, the output file's name decides, and failing that a picture.
  std::optional<std::string> output;
};

std::string format_of(const RunOptions& options) {
  if (options.output == "") {
    throw Error{"--output needs the name of a file"};
  }
  const std::filesystem::path name = support::lower_case(options.output.value_or(""));
  const auto extension = (name.extension() == ".gz" ? name.stem() : name).extension().string();
  if (extension == ".gif" || extension == ".svg" || extension == ".png") {
    throw Error{"'run' writes text, which does not belong in a {} file; '{}' draws pictures",
                extension, support::as_typed("life render")};
  }
  if (!options.format.empty()) {
    return options.format;
  }
  if (extension == ".mc") {
    throw Error{"macrocells are read but not written; name the output .rle or .rle.gz"};
  }
  const std::map<std::string, std::string> formats{{".rle", "rle"},
                                                   {".cells", "cells"},
                                                   {".lif", "life106"},
                                                   {".life", "life106"},
                                                   {".json", "json"}};
  return formats.contains(extension) ? formats.at(extension) : "picture";
}

// A file that counts its generations goes on counting them.
std::int64_t carried_forward(std::int64_t generation, std::int64_t ticks) {
  if (generation > INT64_MAX - ticks) {
    throw Error{"the file is at generation {}, and {} more would not fit in 64 bits; run fewer",
                generation, ticks};
  }
  return generation == 0 ? 0 : generation + ticks;
}

std::string as_json(const engines::Engine& engine, const plane::Pattern& pattern,
                    std::int64_t ticks) {
  const auto box = engine.box();
  const nlohmann::ordered_json report{
      {"generation", ticks},
      {"population", engine.population()},
      {"rule", notation::write_rule(pattern.rule, pattern.board)},
      {"box",
       {{"x", box.corner.x}, {"y", box.corner.y}, {"width", box.width}, {"height", box.height}}},
  };
  return support::dumped(report) + '\n';
}

// Before the cells are listed, which is what would take the memory.
void check_size(const engines::Engine& engine, const std::string& format) {
  if (engine.population() > plane::largest_population) {
    throw Error{"{} live cells are over the limit of {} that can be listed; use --format json",
                engine.population(), plane::largest_population};
  }
  if (format == "picture" || format == "cells" || format == "kata") {
    notation::check_picture_size(engine.box());
  }
}

std::string result_of(const RunOptions& options) {
  const auto format = format_of(options);
  auto pattern = load(options.pattern);
  pattern.generation = carried_forward(pattern.generation, options.generations);
  LongRun long_run{options.generations};
  auto plan = long_run.watching(options.plan);
  plan.stride = options.generations;
  auto engine = engines::start(pattern, plan);
  pattern.cells = plane::Runs{};
  engine->advance(options.generations);
  if (format == "json") {
    return as_json(*engine, pattern, options.generations);
  }
  check_size(*engine, format);
  // The caption is a comment in a .cells file, so a picture can be piped into another run.
  const auto caption =
      fmt::format("! generation {}, population {}\n", options.generations, engine->population());
  pattern.cells = engine->cells_in(engine->box());
  engine.reset();
  if (format == "rle") {
    return notation::write_rle(pattern);
  }
  if (format == "kata") {
    pattern.generation = pattern.generation == 0 ? options.generations : pattern.generation;
    return notation::write_kata(pattern);
  }
  if (format == "life106") {
    return notation::write_life106(pattern);
  }
  return (format == "picture" ? caption : "") + notation::write_plaintext(pattern);
}

void run(const RunOptions& options) {
  auto text = result_of(options);
  support::throw_if_interrupted();
  if (const auto file = options.output.value_or("-"); file == "-") {
    std::cout << text;
  } else {
    support::write_output(file, file.ends_with(".gz") ? notation::packed(text) : std::move(text));
  }
}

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

void add_run(CLI::App& app) {
  const auto options = std::make_shared<RunOptions>();
  auto& command = *app.add_subcommand("run", "Print a pattern after some generations");
  add_pattern(command, options->pattern);
  command.add_option("-n,--generations", options->generations, "How many ticks to run")
      ->transform(whole_number());
  add_engine(command, options->plan);
  command
      .add_option("--format", options->format,
                  "What to write: a picture, unless this or the name of --output says otherwise")
      ->check(CLI::IsMember({"picture", "rle", "cells", "life106", "kata", "json"}));
  command.add_option("-o,--output", options->output, "Write to this file, whole or not at all")
      ->type_name("FILE");
  command.footer(R"(Examples:
  life run xq4_153 --generations 100 --board 8x8 --wrap
  life run gosper-glider-gun --generations 1000000000 --format json
  life run acorn --generations 5206 --output ash.rle)");
  command.callback([options] { run(*options); });
}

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
