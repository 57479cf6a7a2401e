#include "dojo/coach/mutation/gaps.hpp"

#include "dojo/bench/tokens.hpp"
#include "dojo/coach/mutation/written_tests.hpp"

namespace dojo {
namespace {

constexpr std::size_t most_mutants = 2000;

// A program with switches, and its run with none on.
struct Switched {
  std::unique_ptr<Executable> executable{};
  Trial plain{};
};

// A design's programs, built with every mutant that compiles.
struct Mutation {
  Layout layout{};  // As it was written.
  std::vector<Outline> outlines{};
  Mutants mutants{};
  std::vector<Switched> stages{};
  Switched seeds{};  // Not built if there is no adapter.

  Code tests() const { return only(only(layout.code, is_for_tests), is_own_code); }
};

std::vector<Outline> outlines_of(const Bench& bench, const Layout& layout) {
  if (layout.design.empty()) {
    throw support::Error{"there is no design to change: all of the code is in tests or an adapter"};
  }
  auto inspection = inspect(bench, {.judged = layout.design_code(),
                                    .around = layout.code,
                                    .folders = layout.recipe.folders,
                                    .wants_sites = true,
                                    .dialect = layout.recipe.dialect});
  if (const auto& failure = inspection.failure) {
    throw support::Error{"cannot read the design: {}\n{}", failure->summary, failure->detail};
  }
  return std::move(inspection.outlines);
}

// Warnings about our switches would only hide the errors.
Program with_code(Program program, const Code& switched) {
  for (auto& unit : program.units) {
    const auto before = unit.code;
    for (auto& [file, content] : unit.code) {
      content = switched.contains(file) ? switched.at(file) : content;
    }
    unit.recipe.flags = unit.recipe.flags + (unit.code == before ? Words{} : Words{"-w"});
  }
  return program;
}

// Drops the mutants that do not compile, until the program does or none is to blame.
Switched build(const Bench& bench, const Program& program, const Code& design, Mutants& mutants) {
  for (;;) {
    const auto switched = with_switches(design, mutants);
    auto executable = std::make_unique<Executable>(bench, with_code(program, switched));
    const auto blamed = blamed_in(executable->diagnostics(), switched);
    if (!executable->error() || blamed.empty()) {
      auto plain = executable->error() ? Trial{} : run_trials(*executable).at(0);
      return {std::move(executable), std::move(plain)};
    }
    std::erase_if(mutants, [&](const auto& mutant) { return blamed.contains(mutant.first); });
  }
}

Mutation mutation_of(const Bench& bench, const Code& code) {
  const auto layout = buildable_with_kit(bench, code);
  const auto design = layout.design_code();
  const auto programs = layout.programs();
  auto outlines = outlines_of(bench, layout);
  auto mutants = mutants_in(outlines);
  if (mutants.size() > most_mutants) {
    throw support::Error{"this design has {} places to change, and the limit is {}", mutants.size(),
                         most_mutants};
  }
  std::vector<Switched> stages(programs.size());
  std::vector<Mutants> kept(stages.size());
  const auto build_stage = [&](std::size_t at) {
    kept[at] = at == 0 ? mutants : kept[0];
    stages[at] = build(bench, with_planted(programs[at], "switches.cpp"), design, kept[at]);
    if (!stages[at].plain.passes) {
      throw support::Error{
          "cannot try mutants of this code: its tests must pass each time, within 20 seconds.\n{}",
          excerpt(stages[at].executable->diagnostics(), 10)};
    }
  };
  // The first stage finds most of what does not compile, for all of them.
  if (!stages.empty()) {
    build_stage(0);
    support::in_parallel(stages.size() - 1, [&](std::size_t at) { build_stage(at + 1); });
  }
  for (const auto& some : kept) {
    std::erase_if(mutants, [&](const auto& mutant) { return !some.contains(mutant.first); });
  }
  const bool has_an_adapter = !only(code, is_adapter).empty();
  auto seeds = has_an_adapter ? build(bench, seeds_program(layout), design, mutants) : Switched{};
  return {layout, std::move(outlines), std::move(mutants), std::move(stages), std::move(seeds)};
}

// A call operator goes by the name of its class.
std::string function_around(const Mutant& mutant, const std::vector<Outline>& outlines) {
  for (const auto& function : std::ranges::find(outlines, mutant.file, &Outline::file)->functions) {
    if (function.first_line <= mutant.site.line && mutant.site.line <= function.last_line) {
      return function.name == "operator()" ? function.owner : function.name;
    }
  }
  return "";
}

// No switch is asked while the compiler runs a function.
bool may_run_in_the_compiler(const std::string& constant, const Mutation& mutation,
                             const Numbers& asked) {
  const auto runs_later = [&](const Mutants::value_type& mutant) {
    return mutant.second.site.constant == constant && asked.contains(mutant.first);
  };
  const auto written = tally_of(overlaid(mutation.layout.design_code(), mutation.tests()));
  return !constant.empty() && written.count(constant) != 1 &&
         (written.contains("static_assert") || std::ranges::none_of(mutation.mutants, runs_later));
}

// GoogleTest calls a printer only when a test fails.
std::map<Place, std::string> unreached_by_tests(const Mutation& mutation) {
  Numbers asked;
  for (const auto& stage : mutation.stages) {
    asked.insert(stage.plain.asked.begin(), stage.plain.asked.end());
  }
  std::map<Place, std::string> places;
  for (const auto& [number, mutant] : mutation.mutants) {
    const auto function = function_around(mutant, mutation.outlines);
    if (mutant.site.form == "statement" && !asked.contains(number) && function != "PrintTo" &&
        function != "operator<<" &&
        !may_run_in_the_compiler(mutant.site.constant, mutation, asked)) {
      places[{mutant.file, mutant.site.line}] = function;
    }
  }
  return places;
}

// What the tests made of the mutants.
struct Score {
  Numbers tried{};
  Numbers noticed{};
  std::set<std::string> noticing{};
  std::map<std::string, Numbers> overlooked{};  // By each test.

  // A slow stage gets only those that are left, so what its tests overlook proves nothing.
  void try_on(const Switched& stage, const Mutants& mutants) {
    const bool is_quick = stage.plain.milliseconds < 100;
    Numbers numbers;
    std::ranges::copy_if(stage.plain.asked, std::inserter(numbers, numbers.end()), [&](int number) {
      return mutants.contains(number) && mutants.at(number).slip &&
             (is_quick || !noticed.contains(number));
    });
    auto trials = run_trials(*stage.executable, numbers);
    for (const int number : numbers) {
      const auto& trial = trials[number];
      tried.insert(number);
      noticing.insert(trial.noticing.begin(), trial.noticing.end());
      if (!trial.passes) {
        noticed.insert(number);
      }
      for (const auto& test : is_quick ? trial.overlooking : std::set<std::string>{}) {
        overlooked[test].insert(number);
      }
    }
  }
};

Score score_of(const Mutation& mutation) {
  std::multimap<int, const Switched*> quickest_first;
  for (const auto& stage : mutation.stages) {
    quickest_first.emplace(stage.plain.milliseconds, &stage);
  }
  Score score;
  for (const auto& [milliseconds, stage] : quickest_first) {
    score.try_on(*stage, mutation.mutants);
  }
  return score;
}

// A test that no mutant fails may only be about something small, such as an empty world, unless it
// let most of them pass.
std::map<std::string, Place> idle_tests_in(const Code& tests, Score& score) {
  const auto many = std::max<std::ptrdiff_t>(8, std::ssize(score.noticed) / 2);
  std::map<std::string, Place> idle;
  for (const auto& [name, test] : written_tests_in(tests)) {
    const auto missed = std::ranges::count_if(
        score.overlooked[name], [&](int number) { return score.noticed.contains(number); });
    if (!score.noticing.contains(name) && (!test.asserts || missed >= many)) {
      idle[name] = {test.file, test.line};
    }
  }
  return idle;
}

bool fails_a_static_assert(const Bench& bench, const Layout& layout, const Mutant& mutant) {
  std::map<std::string, Unit> units;
  for (const auto& stage : layout.programs()) {
    for (const auto& unit : stage.units) {
      units.emplace(unit.file, unit);
    }
  }
  return std::ranges::any_of(units, [&](const auto& entry) {
    const auto& [file, code, recipe] = entry.second;
    return code.contains(mutant.file) && tally_of(code).contains("static_assert") &&
           compile(bench, {file, with_slip(code, mutant), recipe}).content.empty();
  });
}

std::vector<Survivor> survivors_of(const Bench& bench, const Mutation& mutation,
                                   const Numbers& left) {
  const auto& [executable, plain] = mutation.seeds;
  Numbers in_the_game;
  if (shows_a_game(plain)) {
    std::ranges::set_intersection(left, plain.asked, std::inserter(in_the_game, in_the_game.end()));
  }
  auto trials = in_the_game.empty() ? Trials{} : run_trials(*executable, in_the_game);
  std::vector<Survivor> survivors;
  std::set<std::pair<Place, std::string>> listed;
  for (const int number : left) {
    const auto& mutant = mutation.mutants.at(number);
    const auto difference =
        in_the_game.contains(number) ? difference_between(plain, trials[number]) : Difference{};
    const Place place{mutant.file, mutant.site.line};
    // Any hash is a right one.
    const auto function = support::lower_case(function_around(mutant, mutation.outlines));
    if (difference && (in_the_game.contains(number) || !support::contains(function, "hash")) &&
        (mutant.site.constant.empty() || !fails_a_static_assert(bench, mutation.layout, mutant)) &&
        listed.emplace(place, change_of(mutant)).second) {
      survivors.push_back({place, change_of(mutant), *difference});
    }
  }
  return survivors;
}

}  // namespace

Gaps gaps_in(const Bench& bench, const Code& code) {
  const auto mutation = mutation_of(bench, code);
  auto score = score_of(mutation);
  Numbers left;
  std::ranges::set_difference(score.tried, score.noticed, std::inserter(left, left.end()));
  const auto& game = mutation.seeds.plain;
  return {score.tried.size(), survivors_of(bench, mutation, left), unreached_by_tests(mutation),
          idle_tests_in(mutation.tests(), score),
          shows_a_game(game) ? difference_from_life(game) : std::nullopt};
}

std::map<Place, std::string> unreached_in(const Bench& bench, const Code& code) {
  return unreached_by_tests(mutation_of(bench, code));
}

}  // namespace dojo
