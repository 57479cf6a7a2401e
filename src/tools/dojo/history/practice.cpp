#include "dojo/history/practice.hpp"

#include <algorithm>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/project.hpp"
#include "dojo/workspace/archive.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

constexpr const char* cmake_project = R"(cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Debug CACHE STRING "With debug information, unless you choose otherwise")
project(step LANGUAGES CXX)

include(googletest.cmake)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS FOLLOW_SYMLINKS src/* test/*)
list(FILTER sources INCLUDE REGEX "/[^.][^/]*\\.(cpp|cc|cxx|CPP)$")
add_executable(tests ${sources})
target_compile_features(tests PRIVATE cxx_std_20)
target_include_directories(tests PRIVATE src test)
target_link_libraries(tests PRIVATE GTest::gmock GTest::gtest_main)

enable_testing()
add_test(NAME tests COMMAND tests)
)";

Code as_a_project(const Code& code) {
  const auto googletest = support::read_file(katas_folder() / "kit/googletest.cmake");
  return overlaid(overlaid(code, editor_settings({"src", "test"})),
                  {{"CMakeLists.txt", cmake_project}, {"googletest.cmake", googletest}});
}

bool adds_a_test(const Step& step) {
  return step.is_red() || step.phase() == "test";
}

Judgement judge_copy(const Code& code) {
  const auto sources = only(code, [](const std::string& file) {
    return is_source(file) && (is_test(file) || file.starts_with("src/"));
  });
  const Executable executable{{units_of(names_in(sources), code, {.folders = {"src", "test"}})}};
  auto report = try_out(executable, {.seconds = 20});
  auto& verdict = report.verdict;
  const auto score = fmt::format("{} of {} pass", report.passed(), report.tests.size());
  if (verdict.is_done() && report.tests.empty()) {
    verdict = {Result::no_tests_ran, "there is none in test/"};
  } else if (verdict.is_done()) {
    verdict.summary = score;
  } else if (verdict.result == Result::failing_test && report.reach == Reach::finished) {
    verdict.detail = verdict.summary.substr(0, verdict.summary.rfind(" (")) + '\n' + verdict.detail;
    verdict.summary = score;
  }
  verdict.warnings = first_few_of(executable.warnings());
  return {verdict, report.tests};
}

bool is_about_our_tests(const Verdict& verdict) {
  return verdict.result == Result::compile_error &&
         (verdict.summary.starts_with("see test/") || verdict.summary.starts_with(not_defined));
}

}  // namespace

Practice::Practice(Workspace workspace, const History& history, Step step)
    : workspace_{std::move(workspace)}, history_{&history}, step_{std::move(step)} {}

std::optional<Practice> Practice::furthest(const Workspace& workspace, const History& history) {
  for (auto step = history.steps().rbegin(); step != history.steps().rend(); ++step) {
    if (Practice practice{workspace, history, *step}; practice.exists()) {
      return practice;
    }
  }
  return std::nullopt;
}

std::string Practice::name() const {
  return fmt::format("history/{}-{}", history_->name(), step_.number);
}

bool Practice::start() const {
  const bool is_new = !exists();
  workspace_.add_missing(
      name(), is_new ? as_a_project(history_->after(step_)) : editor_settings({"src", "test"}));
  return is_new;
}

std::filesystem::path Practice::start_with_ours() const {
  return Archive{workspace_, name()}.put_away("own-design", as_a_project(history_->after(step_)));
}

std::optional<Practice> Practice::deal_next_test() const {
  const auto& steps = history_->steps();
  const auto next = std::find_if(steps.begin() + static_cast<std::ptrdiff_t>(step_.number),
                                 steps.end(), adds_a_test);
  if (next == steps.end()) {
    return std::nullopt;
  }
  Practice dealt{workspace_, *history_, *next};
  const auto ours = history_->after(step_);
  const auto theirs = only(files_in(folder()), [&](const std::string& file) {
    return !is_test(file) || !ours.contains(file);
  });
  const auto files = overlaid(as_a_project(theirs), only(history_->after(*next), is_test));
  if (dealt.exists()) {
    fmt::print("Your earlier copy of step {} is archived in {}\n", next->number,
               shown(Archive{workspace_, dealt.name()}.put_away("replaced", files)));
  } else {
    workspace_.add_missing(dealt.name(), files);
  }
  return dealt;
}

Verdict Practice::check(const Code& code, const std::string& event) const {
  auto judgement = judge_copy(code);
  const auto our_tests = only(history_->after(step_), is_test);
  const auto as_dealt = overlaid(only(code, std::not_fn(is_test)), our_tests);
  if (judgement.verdict.is_done() && adds_a_test(step_) && as_dealt != code) {
    if (const auto original = judge_copy(as_dealt).verdict; !original.is_done()) {
      judgement.verdict = {Result::given_files_changed,
                           "your tests pass, but the step's own do not; a green changes only src/",
                           original.detail};
    }
  }
  if (is_about_our_tests(judgement.verdict) && overlaid(code, our_tests) == code) {
    judgement.verdict.detail += fmt::format(
        "\nOur tests now need a type or a function that your design does not have. Add it, or\n"
        "archive your code and take ours: {} --ours\n",
        history_->command("start", step_.number));
  }
  return workspace_.keep_step(name(), {code, judgement, event});
}

}  // namespace dojo
