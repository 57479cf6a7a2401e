#include "dojo/series/phase.hpp"

#include "dojo/bench/layout.hpp"

namespace dojo {
namespace {

std::ptrdiff_t passes_in(const Tests& tests) {
  return std::ranges::count(tests, true, &Tests::value_type::second);
}

bool changes_source(const Save& save, const Past& past) {
  const auto is_theirs = [](const std::string& file) {
    return !is_for_tests(file) && !is_in_kit(file);
  };
  return only(save.code, is_theirs) != only(past.before.code, is_theirs);
}

bool makes_progress(const Save& save, const Past& past) {
  const auto& now = save.judgement.tests;
  const auto breaks = [&](const Tests::value_type& test) {
    return test.second && now.contains(test.first) && !now.at(test.first);
  };
  return !past.before.judgement.verdict.tests_pass() && changes_source(save, past) &&
         passes_in(now) > passes_in(past.last_run) && std::ranges::none_of(past.last_run, breaks);
}

// A test that is renamed leaves as many as there were.
bool loses_a_test(const Save& save, const Past& past) {
  const auto& verdict = save.judgement.verdict;
  return (verdict.tests_pass() || verdict.result == Result::no_tests_ran) &&
         only(save.code, is_for_tests) != only(past.before.code, is_for_tests) &&
         save.judgement.tests.size() < past.last_run.size();
}

std::string phase_of_an_edit(const Save& save, const Past& past) {
  if (loses_a_test(save, past)) {
    return "test-removed";
  }
  const auto& before = past.before.judgement;
  if (!save.judgement.verdict.tests_pass()) {
    return makes_progress(save, past) ? "progress" : "red";
  }
  const bool had_no_test = before.verdict.result == Result::no_tests_ran && before.tests.empty();
  if (!before.verdict.tests_pass() && !had_no_test) {
    return "green";
  }
  if (save.judgement.tests.size() <= before.tests.size()) {
    return "refactor";
  }
  return changes_source(save, past) ? "test-and-code" : "test";
}

}  // namespace

std::string phase_of(const Save& save, const Past& past) {
  const auto& verdict = save.judgement.verdict;
  if (!save.event.empty()) {
    return "revert";
  }
  if (save.code != past.before.code) {
    const bool was_red = !past.before.judgement.verdict.tests_pass();
    return past.goes_back && was_red ? "revert" : phase_of_an_edit(save, past);
  }
  if (past.is_first) {
    return verdict.tests_pass() || verdict.result == Result::no_tests_ran ? "start" : "red";
  }
  if (!verdict.tests_pass()) {
    return "red";
  }
  return past.before.judgement.verdict.tests_pass() ? "rerun" : "green";
}

}  // namespace dojo
