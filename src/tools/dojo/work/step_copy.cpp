#include "dojo/work/step_copy.hpp"

#include "dojo/bench/compiler_errors.hpp"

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

Judgement judge_copy(const Bench& bench, const Code& code) {
  const auto sources = only(code, [](const std::string& file) {
    return is_source(file) && (is_for_tests(file) || file.starts_with("src/"));
  });
  const Executable executable{bench,
                              {units_of(names_in(sources), code, {.folders = {"src", "test"}})}};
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

StepCopy::StepCopy(Workspace workspace, History history, Step step)
    : Work{std::move(workspace),
           {fmt::format("history/{}-{}", history.name(), step.number), step.subject}},
      history_{std::move(history)},
      step_{std::move(step)} {}

std::optional<StepCopy> StepCopy::furthest(const Workspace& workspace, const History& history) {
  for (auto step = history.steps().rbegin(); step != history.steps().rend(); ++step) {
    if (StepCopy copy{workspace, history, *step}; copy.is_started()) {
      return copy;
    }
  }
  return std::nullopt;
}

std::optional<StepCopy> StepCopy::next() const {
  const auto& steps = history_.steps();
  const auto step = std::find_if(steps.begin() + static_cast<std::ptrdiff_t>(step_.number),
                                 steps.end(), adds_a_test);
  if (step == steps.end()) {
    return std::nullopt;
  }
  StepCopy dealt{workspace(), history_, *step};
  const auto ours = history_.after(step_);
  dealt.carried_over_ = only(files_in(folder()), [&](const std::string& file) {
    return !is_for_tests(file) || !ours.contains(file);
  });
  return dealt;
}

Code StepCopy::start_files() const {
  return as_a_project(history_.after(step_));
}

std::optional<Opening> StepCopy::opening(const Bench& /*bench*/, const Origin& /*origin*/) const {
  if (!carried_over_) {
    return Opening{start_files(), "own-design"};
  }
  return Opening{overlaid(as_a_project(*carried_over_), only(history_.after(step_), is_for_tests))};
}

Judgement StepCopy::judge(const Bench& bench, const Code& code, const Words& /*rules*/) const {
  auto judgement = judge_copy(bench, code);
  const auto our_tests = only(history_.after(step_), is_for_tests);
  const auto as_dealt = overlaid(only(code, std::not_fn(is_for_tests)), our_tests);
  if (judgement.verdict.is_done() && adds_a_test(step_) && as_dealt != code) {
    if (const auto original = judge_copy(bench, as_dealt).verdict; !original.is_done()) {
      judgement.verdict = {Result::given_files_changed,
                           "your tests pass, but the step's own do not; a green changes only src/",
                           original.detail};
    }
  }
  if (is_about_our_tests(judgement.verdict) && overlaid(code, our_tests) == code) {
    judgement.verdict.detail += fmt::format(
        "\nOur tests now need a type or a function that your design does not have. Add it, or\n"
        "archive your code and take ours: {} --ours\n",
        history_.command("start", step_.number));
  }
  return judgement;
}

std::string StepCopy::briefing() const {
  return fmt::format("Step {}, {}\nYour copy is in {}\n", step_.number,
                     support::printable(step_.subject), shown(folder()));
}

std::string StepCopy::what_next(const Verdict& verdict) const {
  return verdict.is_done() ? fmt::format("To keep your code and get our next test: {}\n",
                                         history_.command("next", step_.number))
                           : "";
}

}  // namespace dojo
