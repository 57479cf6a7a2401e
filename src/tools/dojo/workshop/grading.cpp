#include "dojo/workshop/grading.hpp"

#include "dojo/workshop/test_run.hpp"
#include "support/parallel.hpp"

namespace dojo {
namespace {

using Programs = Paths;

Verdict run_all(const Programs& programs, const std::string& variant) {
  for (const auto& program : programs) {
    if (auto run = run_tests(program, variant); !run.verdict.is_done()) {
      return run.verdict;
    }
  }
  return {};
}

Verdict spare_the_right(const Exercise& exercise, const Programs& programs) {
  auto variants = exercise.right;
  variants.insert(variants.begin(), {"", "our own"});
  for (const auto& [name, description] : variants) {
    if (const auto verdict = run_all(programs, name); !verdict.is_done()) {
      return {Result::brittle_tests, "your tests reject a correct implementation: " + description,
              describe(verdict)};
    }
  }
  return {};
}

Verdict catch_the_wrong(const Exercise& exercise, const Programs& programs) {
  std::vector<Verdict> verdicts(exercise.wrong.size());
  support::in_parallel(verdicts.size(), [&](std::size_t index) {
    verdicts[index] = run_all(programs, exercise.wrong[index].name);
  });
  std::string table;
  std::size_t survivors = 0;
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    const auto& [name, description] = exercise.wrong[index];
    const bool survived = verdicts[index].is_done();
    survivors += survived ? 1 : 0;
    table += fmt::format("  {:<9} {}: {}\n", survived ? "SURVIVED" : "caught", name, description);
  }
  if (survivors == 0) {
    return {};
  }
  return {Result::weak_tests,
          fmt::format("your tests pass, but {} of {} wrong implementations survived them",
                      survivors, verdicts.size()),
          table};
}

}  // namespace

Verdict grade_tests(const Exercise& exercise, const Builder& builder, const Paths& tests) {
  if (exercise.wrong.empty()) {
    return {};
  }
  Paths ours;
  for (const auto& file : sources_in(exercise.folder / "grading").code) {
    ours.push_back(exercise.folder / "grading" / file);
  }
  Programs programs;
  for (const auto& test : tests) {
    auto sources = ours;
    sources.push_back(test);
    auto program = builder.build(fmt::format("graded-{}", programs.size() + 1), sources);
    if (program.error) {
      program.error->summary += "; to be graded, your tests may call only what was given";
      return *program.error;
    }
    programs.push_back(program.path);
  }
  const auto verdict = spare_the_right(exercise, programs);
  return verdict.is_done() ? catch_the_wrong(exercise, programs) : verdict;
}

}  // namespace dojo
