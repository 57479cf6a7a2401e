#include "dojo/coach/remarks/moment.hpp"

#include "dojo/bench/tokens.hpp"
#include "dojo/coach/mutation/written_tests.hpp"

namespace dojo {
namespace {

// Step 0 is the start.
Save step_before(const Journal& journal, std::size_t step, bool (*is_wanted)(const Light&)) {
  for (--step; step > 0; --step) {
    if (is_wanted(journal.lights()[step - 1])) {
      return journal.step(step);
    }
  }
  return journal.start().value_or(journal.step(1));
}

// The tests that only the first has, under any name.
Words only_in(const WrittenTests& tests, const WrittenTests& others) {
  Words names;
  for (const auto& [name, test] : tests) {
    const auto is_the_same = [&body = test.body, &tests](const WrittenTests::value_type& other) {
      return other.second.body == body && !tests.contains(other.first);
    };
    if (!others.contains(name) && std::ranges::none_of(others, is_the_same)) {
      names.push_back(name);
    }
  }
  return names;
}

WrittenTests enabled_tests_in(const Code& code) {
  auto tests = written_tests_in(only(code, is_for_tests));
  std::erase_if(tests, [](const WrittenTests::value_type& test) {
    return support::contains(test.first, "DISABLED_") || is_among(test.second.body, "GTEST_SKIP");
  });
  return tests;
}

bool has_run(const std::string& name, const Save& save) {
  return std::ranges::any_of(save.judgement.tests, [&](const Tests::value_type& test) {
    return written_name_of(test.first) == name;
  });
}

Remark about(const std::string& kind, const std::string& name, const char* question,
             const WrittenTests& tests) {
  const auto test = tests.find(name);
  return {kind, name + question,
          test == tests.end() ? Place{} : Place{test->second.file, test->second.line}};
}

// While another test fails, later stages do not run, so only the text can tell.
Remarks on_removed_tests(const Moment& moment, const WrittenTests& old, const WrittenTests& now) {
  const auto gone = only_in(old, now);
  const bool are_fewer = moment.phase == "test-removed" ||
                         (moment.now.judgement.verdict.result == Result::failing_test &&
                          gone.size() > only_in(now, old).size());
  for (const auto& [name, test] : are_fewer ? old : WrittenTests{}) {
    const bool is_hidden = moment.phase == "test-removed" && now.contains(name);
    if ((is_hidden || is_among(gone, name)) && has_run(name, moment.last_run) &&
        !has_run(name, moment.now)) {
      return {about("test-removed", name, " no longer runs. Which test checks that now?", now)};
    }
  }
  return {};
}

Remarks on_edited_tests(const Moment& moment, const WrittenTests& old, const WrittenTests& now) {
  const auto is_not_a_test = [](const std::string& file) { return !is_for_tests(file); };
  if (moment.phase != "green" || moment.writes == Writes::tests ||
      differ(moment.now.code, moment.last_run.code, is_not_a_test)) {
    return {};
  }
  for (const auto& [failed, passed] : moment.last_run.judgement.tests) {
    const auto name = written_name_of(failed);
    if (!passed && old.contains(name) && now.contains(name) &&
        old.at(name).body != now.at(name).body) {
      return {about("test-edited", name,
                    " passes because the test changed. Was the test wrong, or is the code?", now)};
    }
  }
  return {};
}

Remarks on_new_tests(const Moment& moment, const WrittenTests& old, const WrittenTests& now) {
  Remarks remarks;
  const auto added = only_in(now, old);
  for (const auto& [name, test] : now) {
    const bool was_sound = old.contains(name) ? old.at(name).asserts : is_among(added, name);
    if (!test.asserts && was_sound && has_run(name, moment.now)) {
      remarks.push_back(about("no-assertion", name,
                              " asserts nothing about your code. What would make it fail?", now));
    }
  }
  if (moment.phase == "test-and-code" && !added.empty() &&
      differ(moment.now.code, moment.before.code, is_design)) {
    remarks.push_back(about("no-red", added.front(),
                            " came together with a change to the code. Have you seen it fail?",
                            now));
  }
  return remarks;
}

}  // namespace

Moment::Moment(const Journal& journal, std::size_t step, Writes what_is_written)
    : writes{what_is_written},
      phase{journal.lights().at(step - 1).phase},
      now{journal.step(step)},
      before{step_before(journal, step, [](const Light&) { return true; })},
      last_run{step_before(journal, step,
                           [](const Light& it) { return it.result != Result::compile_error; })},
      last_pass{step_before(journal, step, [](const Light& it) { return it.tests_pass(); })} {
  if (!last_pass->judgement.verdict.tests_pass()) {
    last_pass.reset();
  }
}

bool differ(const Code& one, const Code& other, bool (*is_in_part)(const std::string& file)) {
  const auto are_alike = [](const auto& left, const auto& right) {
    return left == right || (left.first == right.first && is_code(left.first) &&
                             code_tokens_of(left.second) == code_tokens_of(right.second));
  };
  return !std::ranges::equal(only(one, is_in_part), only(other, is_in_part), are_alike);
}

Remarks remarks_at_a_glance(const Moment& moment) {
  if (moment.phase == "revert" || moment.now.judgement.verdict.result == Result::compile_error ||
      only(moment.now.code, is_for_tests) == only(moment.last_run.code, is_for_tests)) {
    return {};
  }
  const auto old = enabled_tests_in(moment.last_run.code);
  const auto now = enabled_tests_in(moment.now.code);
  return on_removed_tests(moment, old, now) + on_edited_tests(moment, old, now) +
         on_new_tests(moment, old, now);
}

}  // namespace dojo
