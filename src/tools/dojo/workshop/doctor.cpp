#include "dojo/workshop/doctor.hpp"

#include <functional>

#include "dojo/workshop/builder.hpp"
#include "dojo/workshop/progress.hpp"
#include "dojo/workshop/rules.hpp"
#include "dojo/workshop/test_run.hpp"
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

std::string try_compiler() {
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "probe.cpp",
                      "#include <gmock/gmock.h>\nTEST(A, B) { EXPECT_THAT(2, testing::Gt(1)); }\n");
  const Toolchain toolchain;
  const auto program =
      Builder{toolchain, scratch.path(), scratch / "build"}.build("probe", {"probe.cpp"});
  if (const auto verdict = program.error ? *program.error : run_tests(program.path).verdict;
      !verdict.is_done()) {
    throw support::Error{"{}", describe(verdict)};
  }
  return toolchain.compile().front() + " builds and runs a GoogleMock test";
}

std::string try_checker() {
  if (!find_checker()) {
    throw support::Error{
        "calisthenics is not built, so rules go unchecked. Install libclang-19-dev, delete build/ "
        "and run './dojo build'"};
  }
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "src/probe.cpp",
                      "#include <set>\nint sign(bool up) { if (up) return 1; else return -1; }\n");
  if (const auto verdict = check_rules(scratch.path(), {"no-else"}, 0);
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
