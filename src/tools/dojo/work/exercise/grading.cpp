#include <list>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/work/exercise/judge.hpp"

namespace dojo {
namespace {

using Executables = std::list<Executable>;

constexpr const char* grading_folder = ".grading";

bool is_stand_in(const std::string& file) {
  return file.starts_with("src/");
}

Layout their_layout(const Code& whole, const Recipe& recipe) {
  auto layout = layout_of(whole, recipe);
  for (auto* files : {&layout.design, &layout.stages, &layout.others}) {
    std::erase_if(*files, [](const std::string& file) { return file.starts_with(grading_folder); });
  }
  return layout;
}

Verdict run_all(const Executables& programs, Conditions conditions) {
  conditions.may_park = true;
  for (const auto& program : programs) {
    if (auto report = run_tests(program, conditions); !report.verdict.is_done()) {
      return report.verdict;
    }
  }
  return {};
}

Verdict spare_the_right(const Exercise& exercise, const Executables& programs) {
  for (const auto& [name, description] : std::vector<Variant>{{"", "our own"}} + exercise.right) {
    if (const auto verdict = run_all(programs, {name}); !verdict.is_done()) {
      return {Result::brittle_tests, "your tests reject a correct implementation: " + description,
              plain_text_of(verdict)};
    }
  }
  return {};
}

// Tests that are merely slow have caught nothing, so they get longer before a time-out counts.
bool survives(const Variant& wrong, const Executables& programs) {
  const auto verdict = run_all(programs, {wrong.name});
  return verdict.result == Result::time_out ? run_all(programs, {wrong.name, 20}).is_done()
                                            : verdict.is_done();
}

Verdict catch_all(const std::vector<Variant>& wrong,
                  const std::function<bool(const Variant&)>& is_missed) {
  const auto rows = mapped_in_parallel(wrong, [&](const Variant& it) {
    return fmt::format("  {:<9} {}: {}\n", is_missed(it) ? "SURVIVED" : "caught", it.name,
                       it.description);
  });
  const auto survivors = only(rows, [](auto& row) { return row.starts_with("  SURVIVED"); }).size();
  if (survivors == 0) {
    return {};
  }
  return {
      .result = Result::weak_tests,
      .summary = fmt::format("your tests pass, but {} of {} wrong implementations survived them",
                             survivors, wrong.size()),
      .spoiler = joined(rows, "")};
}

// A test may also call a helper of the learner's own. Their code then comes after ours, and the
// linker takes from it only what ours lacks.
void add_graded(const Bench& bench, const Units& ours, const Units& theirs, Executables& programs) {
  if (const auto& error = programs.emplace_back(bench, Program{ours}).error();
      error && error->summary.starts_with(not_defined)) {
    try {
      programs.emplace_back(bench, Program{ours + theirs, {"-Wl,--allow-multiple-definition"}});
      programs.erase(std::prev(programs.end(), 2));
    } catch (const support::Error&) {
      return;  // Apple's linker cannot do that, so the first error stands.
    }
  }
}

// A learner cannot open those files, so a verdict does not send them there.
std::string without_grading_paths(std::string text) {
  for (auto at = text.find(".grading/"); at != std::string::npos; at = text.find(".grading/")) {
    const auto start = text.find_last_of(" \n'\"(", at) + 1;
    const auto end = std::min(text.find_first_of(" \n'\")", at), text.size());
    const auto last = text.find_last_not_of(":,", end - 1);
    text.replace(start, last + 1 - start, "the dojo's own code");
  }
  return text;
}

struct Grading {
  Bench bench;
  Exercise exercise;
  Recipe recipe;
  Code code;
  Code grading = code_in(exercise.folder / "grading");
  // What grading/src holds takes the place of the given files of the same names.
  Code whole = overlaid(overlaid(with_kit(code), under(grading_folder, grading)),
                        only(grading, is_stand_in));

  Units our_units(bool tests) const {
    const auto wanted = only(grading, [&](const std::string& file) {
      return is_source(file) && !is_stand_in(file) && is_stage(file) == tests;
    });
    return units_of(names_in(under(grading_folder, wanted)), whole, recipe);
  }

  // Links the learner's tests with the exercise's own implementation in place of theirs. The tests
  // must pass on it and on each right variant of it, and must fail on each wrong one.
  Verdict grade_tests() const {
    const auto layout = their_layout(whole, recipe);
    const auto theirs = layout.shared();
    const auto instead = our_units(false);
    const auto ours =
        instead.empty() ? theirs : instead + units_of({"kit/picture.cpp"}, whole, recipe);
    Executables programs;
    for (const auto& stage : units_of(layout.stages, whole, layout.recipe)) {
      add_graded(bench, ours + Units{stage}, theirs, programs);
      if (auto error = programs.back().error()) {
        error->summary += "; to be graded, your tests may call only what was given";
        return *error;
      }
    }
    const auto verdict = spare_the_right(exercise, programs);
    const auto is_missed = [&](const Variant& wrong) { return survives(wrong, programs); };
    return verdict.is_done() ? catch_all(exercise.wrong, is_missed) : verdict;
  }

  Verdict run_our_tests() const {
    const auto stages = mapped(our_units(true), [&](const Unit& stage) {
      return Program{their_layout(whole, recipe).shared() + Units{stage}};
    });
    return stages.empty() ? Verdict{} : run_stages(bench, stages).verdict;
  }

  // Lets each mistake compile again, which the learner's own tests must notice. A stage that no
  // longer compiles has noticed too, as with a static_assert.
  Verdict try_loopholes() const {
    const auto is_noticed_by = [&](const std::string& stage, const Variant& loophole) {
      auto loose = whole;
      loose["loosened.cpp"] = fmt::format("#include \"{}/loopholes/{}.hpp\"\n#include \"{}\"\n",
                                          grading_folder, loophole.name, stage);
      const Program loosened_stage_and_design{their_layout(loose, recipe).shared()};
      return !run_tests(Executable{bench, loosened_stage_and_design}).verdict.is_done();
    };
    return catch_all(exercise.loopholes, [&](const Variant& loophole) {
      const auto start = code_of(exercise);
      return std::ranges::none_of(names_in(only(code, is_stage)), [&](const std::string& stage) {
        return !(start.contains(stage) && is_given(exercise, stage)) &&
               is_noticed_by(stage, loophole);
      });
    });
  }
};

}  // namespace

Verdict grade(const Bench& bench, const Exercise& exercise, const Code& code,
              const Recipe& recipe) {
  const Grading grading{bench, exercise, recipe, code};
  auto verdict = exercise.wrong.empty() ? Verdict{} : grading.grade_tests();
  verdict = verdict.is_done() ? grading.run_our_tests() : verdict;
  verdict.summary = without_grading_paths(verdict.summary);
  verdict.detail = without_grading_paths(verdict.detail);
  return verdict;
}

Verdict confirm(const Bench& bench, const Exercise& exercise, const Code& code) {
  const auto plain = confirm(bench, code);
  return plain.is_done() ? Grading{bench, exercise, {}, code}.try_loopholes() : plain;
}

}  // namespace dojo
