#include "dojo/bench/stages.hpp"

#include <atomic>
#include <future>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/tokens.hpp"
#include "support/includes.hpp"

namespace dojo {
namespace {

// Two stages may each have a test of one name.
void add_tests(const Tests& more, const std::string& stage, Tests& all) {
  for (const auto& [name, passed] : more) {
    all[all.contains(name) ? fmt::format("{} in {}", name, stage) : name] = passed;
  }
}

// A learner must not get round an exercise's rules by calling a file a test, or other people's.
bool is_bound_by_an_exercise(const std::string& file) {
  return is_code(file) && is_inside(file) && !is_in_kit(file) && !file.starts_with("tests/") &&
         !is_adapter(file);
}

std::string how_to_choose(const Layout& layout, const std::string& clash) {
  Words rivals;
  Words kept;
  const auto words = support::replaced(clash + ' ', ",", " ");
  for (const auto& file : only(layout.design, is_source)) {
    (support::contains(words, ' ' + file + ' ') ? rivals : kept).push_back(file);
  }
  return rivals.size() < 2
             ? ""
             : fmt::format("If they are variants, choose one in {}:\n    sources = [\"{}\"]\n",
                           settings_file, fmt::join(Words{rivals.front()} + kept, "\", \""));
}

// To precompile a header that comes before all of the author's code hides no missing #include.
Flavour plain_flavour_of(const Unit& unit) {
  auto flavour = Flavour::bare;
  auto unread = unit.code;
  auto rest = fmt::format("#include\"{}\"", unit.file);
  while (const auto include = rest.starts_with('#') ? support::include_on(rest) : std::nullopt) {
    const auto& name = include->name;
    const auto own = only(unread, [&](auto& file) { return ('/' + file).ends_with('/' + name); });
    rest.erase(0, std::string_view{"#include<>"}.size() + name.size());
    if (own.size() == 1) {
      const auto tokens = code_tokens_of(unread.extract(own.begin()->first).mapped());
      rest.insert(0, support::replaced(joined(tokens, ""), "#pragmaonce", ""));
    } else if (name == "gtest/gtest.h") {
      flavour = Flavour::gtest_first;
    } else if (support::contains(name, ".") || include->form != support::Include::Form::angled) {
      return name == "gmock/gmock.h" ? Flavour::gmock_first : flavour;
    }
  }
  return flavour;
}

Report try_layout(const Bench& bench, const Layout& layout) {
  auto report = layout.error ? Report{*layout.error}
                             : run_stages(bench, layout.programs(), {.may_park = true});
  auto& verdict = report.verdict;
  if (verdict.summary.starts_with(defined_twice)) {
    verdict.detail += how_to_choose(layout, verdict.summary);
  }
  verdict.notes = layout.notes;
  if (!report.idle.empty()) {
    verdict.notes.push_back(
        excerpt(fmt::format("Disabled or skipped: {}", fmt::join(report.idle, ", ")), 1));
  }
  return report;
}

}  // namespace

bool is_stage(const std::string& file) {
  return is_source(file) && is_own_code(file) && is_for_tests(file);
}

Code learners_kit() {
  Code files;
  for (const std::string file : {"adapter.hpp", "picture.hpp", "picture.cpp", "exercise.cmake",
                                 "googletest.cmake", "layout.cmake"}) {
    files["kit/" + file] = support::read_file(katas_folder() / "kit" / file);
  }
  return files;
}

Code with_kit(const Code& code) {
  return overlaid(code, only(learners_kit(),
                             [](const std::string& file) { return !file.ends_with(".cmake"); }));
}

Report run_stages(const Bench& bench, const std::vector<Program>& stages,
                  const Conditions& conditions) {
  std::vector<Report> reports(stages.size());
  std::vector<Words> warnings(stages.size());
  std::atomic<std::size_t> first_failure = stages.size();
  support::in_parallel(stages.size(), [&](std::size_t at) {
    if (at > first_failure) {
      return;
    }
    const Executable executable{bench, stages[at]};
    warnings[at] = executable.warnings();
    reports[at] = try_out(executable, conditions);
    if (!reports[at].verdict.is_done()) {
      first_failure = std::min(first_failure.load(), at);
    }
  });
  Report all;
  Words said;
  for (std::size_t at = 0; at < stages.size() && all.verdict.is_done(); ++at) {
    add_tests(reports[at].tests, stages[at].units.back().file, all.tests);
    all.idle = all.idle + reports[at].idle;
    const auto printed = reports[at].verdict.is_done() ? all.verdict.printed : "";
    all.verdict = reports[at].verdict;
    all.verdict.printed.insert(0, printed);
    if (!all.verdict.is_done() && stages.size() > 1) {
      all.verdict.summary += fmt::format(", in stage {} of {}", at + 1, stages.size());
    }
    said = said + warnings[at];
  }
  if (all.verdict.is_done() && all.tests.empty()) {
    all.verdict = {Result::no_tests_ran, all.idle.empty()
                                             ? "there is no GoogleTest test"
                                             : all.idle.front() + " is disabled or skipped"};
  }
  all.verdict.warnings = first_few_of(said);
  return all;
}

Judgement judge(const Bench& bench, const Code& code, const Standard& standard) {
  const auto whole = only(with_kit(code), [&](const std::string& file) {
    return file != settings_file || !standard.is_an_exercise;
  });
  auto layout = layout_of(whole, standard.recipe);
  layout = standard.is_an_exercise ? layout : buildable(bench, layout);
  const auto judged =
      standard.is_an_exercise ? only(code, is_bound_by_an_exercise) : layout.design_code();
  auto inspecting = std::async(std::launch::async, [&] {
    return standard.rules.empty() ? Inspection{}
                                  : inspect(bench, {.judged = judged,
                                                    .around = whole,
                                                    .folders = layout.recipe.folders,
                                                    .rules = standard.rules,
                                                    .dialect = layout.recipe.dialect});
  });
  const auto report = try_layout(bench, layout);
  const auto inspection = inspecting.get();
  auto verdict = report.verdict;
  if (verdict.is_done() && standard.further) {
    verdict = standard.further(report.tests);
  }
  if (verdict.is_done()) {
    const auto more = verdict.summary;
    verdict = verdict_on(inspection, standard.waivers, standard.is_an_exercise);
    if (verdict.is_done()) {
      verdict.summary = fmt::format("{} passed{}{}", support::counted(report.passed(), "test"),
                                    more, standard.rules.empty() ? "" : ", and the rules hold");
    }
  }
  verdict.warnings = report.verdict.warnings;
  verdict.printed = report.verdict.printed;
  verdict.notes = report.verdict.is_done() ? report.verdict.notes + verdict.notes : verdict.notes;
  return {verdict, report.tests, standard.rules.empty() ? std::nullopt : inspection.all_findings()};
}

Verdict confirm(const Bench& bench, const Code& code) {
  const auto layout = layout_of(with_kit(code));
  const auto tests = units_of(layout.stages + layout.mains, layout.code, layout.recipe);
  const auto own = only(layout.shared() + tests, [](auto& it) { return is_own_code(it.file); });
  auto errors = mapped_in_parallel(own, [&](const Unit& unit) {
    auto plain = unit;
    plain.recipe.flavour = plain_flavour_of(unit);
    plain.recipe.flags.emplace_back("-fsyntax-only");
    const auto object = compile(bench, plain);
    return object.content.empty() && !compile(bench, unit).content.empty() ? object.diagnostics
                                                                           : "";
  });
  std::erase(errors, "");
  if (errors.empty()) {
    return {};
  }
  auto verdict = explain_compile_error(errors.front());
  verdict.detail +=
      "\nHint: An #include is missing. The tests pass, but would not build elsewhere.\n";
  return verdict;
}

}  // namespace dojo
