#include "dojo/workshop/doctor.hpp"

#include <functional>

#include "dojo/bench/project.hpp"
#include "dojo/bench/stages.hpp"
#include "dojo/workshop/exercise.hpp"
#include "dojo/workshop/progress.hpp"
#include "support/files.hpp"

namespace dojo {
namespace {

Diagnosis diagnose(const std::string& subject, const std::function<std::string()>& attempt) {
  try {
    return {subject, true, attempt()};
  } catch (const std::runtime_error& error) {
    return {subject, false, error.what()};
  }
}

std::string try_workspace(const Workspace& workspace) {
  const auto probe = workspace.notes() / "probe";
  support::write_file(probe, "");
  std::filesystem::remove(probe);
  if (!read_progress(workspace)) {
    throw support::Error{"{} is damaged; 'dojo list' rebuilds it", shown(progress_file(workspace))};
  }
  return shown(workspace.root()) + " can be written to";
}

// The time is in the code, so that the cache cannot answer in the compiler's place.
Code probe(const std::string& file, const std::string& text) {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return {{file, fmt::format("// {}\n{}", now, text)}};
}

std::string try_compiler() {
  const auto code = probe("tests/probe.cpp", "TEST(A, B) { EXPECT_THAT(2, testing::Gt(1)); }\n");
  if (const auto verdict = judge(code, Standard{}).verdict; !verdict.is_done()) {
    throw support::Error{"{}", describe(verdict)};
  }
  return Toolchain::chosen().compiler().string() + " builds and runs a GoogleMock test";
}

std::string try_checker() {
  if (!find_checker()) {
    throw support::Error{
        "calisthenics is not built, so rules go unchecked. Install libclang 19 or newer, delete "
        "build/ and run './dojo build'"};
  }
  const auto code = probe(
      "src/probe.cpp", "#include <set>\nint sign(bool up) { if (up) return 1; else return -1; }\n");
  if (const auto verdict = verdict_on(inspect({.judged = code, .rules = {"no-else"}}), 0, false);
      verdict.result != Result::rule_findings) {
    throw support::Error{"it missed an else: {}", describe(verdict)};
  }
  return "calisthenics finds a planted else";
}

}  // namespace

std::vector<Diagnosis> examine(const Workspace& workspace) {
  return {
      diagnose(
          "exercises",
          [] { return fmt::format("{} in {}", all_exercises().size(), shown(katas_folder())); }),
      diagnose("workspace", [&] { return try_workspace(workspace); }),
      diagnose("compiler", try_compiler),
      diagnose("checker", try_checker),
  };
}

}  // namespace dojo
