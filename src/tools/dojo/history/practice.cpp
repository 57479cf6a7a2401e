#include "dojo/history/practice.hpp"

#include <unistd.h>

#include "dojo/history/replay.hpp"
#include "dojo/workshop/compiler_errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo::history {
namespace {

namespace fs = std::filesystem;

constexpr const char* cmake_project = R"(cmake_minimum_required(VERSION 3.25)
project(step LANGUAGES CXX)

include(googletest.cmake)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp test/*.cpp)
add_executable(tests ${sources})
target_compile_features(tests PRIVATE cxx_std_20)
target_include_directories(tests PRIVATE src test)
target_link_libraries(tests PRIVATE GTest::gmock GTest::gtest_main)

enable_testing()
add_test(NAME tests COMMAND tests)
)";

bool is_from_the_linker(const std::string& errors) {
  return support::contains(errors, "linker command failed") ||
         support::contains(errors, "ld returned");
}

Verdict verdict_on(const Replay& replay) {
  if (replay.stage == Stage::unbuilt) {
    return is_from_the_linker(replay.output) ? explain_link_error(replay.output)
                                             : explain_compile_error(replay.output);
  }
  if (replay.stage == Stage::unfinished) {
    return {Result::crash, "the tests did not run to their end", excerpt(replay.output, 30)};
  }
  if (replay.tests.empty()) {
    return {Result::no_tests_ran, "there is none in test/"};
  }
  const auto score =
      fmt::format("{} of {} pass", replay.tests.size() - replay.failures(), replay.tests.size());
  return replay.passes() ? Verdict{Result::done, score}
                         : Verdict{Result::failing_test, score, excerpt(replay.output, 60)};
}

Code with_tests_of(const Code& original, const Code& copy) {
  auto code = without_tests(copy);
  for (const auto& entry : original) {
    if (is_test(entry.first)) {
      code.insert(entry);
    }
  }
  return code;
}

}  // namespace

fs::path copy_folder(const Workspace& workspace, const Series& series, const Step& step) {
  return workspace.root() / "history" / fmt::format("{}-{}", series.name(), step.number);
}

bool make_copy(const Series& series, const Step& step, const fs::path& folder) {
  if (fs::exists(fs::symlink_status(folder))) {
    return false;
  }
  // Written aside and then renamed, so that nobody is left with half a step.
  const auto draft = folder.parent_path() / fmt::format(".draft-{}", getpid());
  fs::remove_all(draft);
  write_code(series.code_at(step.commit), draft);
  support::write_file(draft / "CMakeLists.txt", cmake_project);
  fs::copy_file(katas_folder() / "kit/googletest.cmake", draft / "googletest.cmake");
  fs::rename(draft, folder);
  return true;
}

Verdict check_copy(const Series& series, const Step& step, const fs::path& folder,
                   const Compiler& compiler) {
  const auto code = code_in(folder);
  auto verdict = verdict_on(replay(code, compiler));
  if (!verdict.is_done() || !step.is_red()) {
    return verdict;
  }
  const auto original =
      verdict_on(replay(with_tests_of(series.code_at(step.commit), code), compiler));
  return original.is_done()
             ? verdict
             : Verdict{Result::given_files_changed,
                       "your tests pass, but the step's own do not; a green changes only src/",
                       original.detail};
}

}  // namespace dojo::history
