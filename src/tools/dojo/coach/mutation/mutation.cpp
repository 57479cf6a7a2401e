#include "dojo/coach/mutation/mutation.hpp"

#include <mutex>

#include "dojo/coach/mutation/seeds.hpp"
#include "support/parallel.hpp"

namespace dojo {
namespace {

std::vector<Outline> outlines_of(const Bench& bench, const Parts& parts) {
  if (parts.design.empty()) {
    throw support::Error{"there is no design to change: all of the code is in tests or an adapter"};
  }
  auto inspection = inspect(bench, {.judged = parts.design,
                                    .around = parts.code,
                                    .folders = parts.folders,
                                    .wants_sites = true,
                                    .dialect = parts.dialect});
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

void require_passing(const Switched& stage) {
  if (!stage.plain.passes) {
    throw support::Error{
        "cannot try mutants of this code: its tests must pass each time, within 20 seconds.\n{}",
        excerpt(stage.executable->diagnostics(), 10)};
  }
}

}  // namespace

Mutation mutation_of(const Bench& bench, const Code& code) {
  Mutation mutation{parts_of(bench, code)};
  auto& [parts, outlines, mutants, stages, seeds] = mutation;
  outlines = outlines_of(bench, parts);
  mutants = mutants_in(outlines);
  if (mutants.size() > most_mutants) {
    throw support::Error{"this design has {} places to change, and the limit is {}", mutants.size(),
                         most_mutants};
  }
  stages.resize(parts.stages.size());
  std::vector<Mutants> kept(stages.size());
  const auto build_stage = [&mutation, &kept, &bench](std::size_t at) {
    kept[at] = at == 0 ? mutation.mutants : kept[0];
    mutation.stages[at] = build(bench, with_planted(mutation.parts.stages[at], "switches.cpp"),
                                mutation.parts.design, kept[at]);
    require_passing(mutation.stages[at]);
  };
  // The first stage finds most of what does not compile, for all of them.
  support::in_parallel(std::min<std::size_t>(stages.size(), 1), build_stage);
  support::in_parallel(stages.size() - std::min<std::size_t>(stages.size(), 1),
                       [&](std::size_t at) { build_stage(at + 1); });
  for (const auto& some : kept) {
    std::erase_if(mutants, [&](const auto& mutant) { return !some.contains(mutant.first); });
  }
  if (!parts.adapter.empty()) {
    seeds = build(bench, seeds_program(parts), parts.design, mutants);
  }
  return mutation;
}

}  // namespace dojo
