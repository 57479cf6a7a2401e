#include <functional>

#include "dojo/bench/project.hpp"
#include "dojo/bench/stages.hpp"
#include "dojo/desk/standings.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/work/exercise/exercise.hpp"
#include "support/files.hpp"

namespace dojo {
namespace {

std::string try_workspace(const Workspace& workspace) {
  const auto probe = workspace.notes() / "probe";
  support::write_file(probe, "");
  std::filesystem::remove(probe);
  if (!read_standings(workspace)) {
    throw support::Error{"{} is damaged; 'dojo list' rebuilds it",
                         shown(standings_file(workspace))};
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
  if (const auto verdict = judge(Bench::trusting(), code, Standard{}).verdict; !verdict.is_done()) {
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
  if (const auto verdict =
          verdict_on(inspect(Bench::trusting(), {.judged = code, .rules = {"no-else"}}), 0, false);
      verdict.result != Result::rule_findings) {
    throw support::Error{"it missed an else: {}", describe(verdict)};
  }
  return "calisthenics finds a planted else";
}

}  // namespace

}  // namespace dojo

// It really tries each thing that a workshop needs. That also fills the caches, so the first
// verdict is quick.
commands::Exit commands::doctor(const NoOptions& /*options*/) {
  using namespace dojo;
  auto exit = Exit::done;
  const auto examine = [&](const char* subject, const std::function<std::string()>& attempt) {
    try {
      fmt::print("{:<9}{:<11}{}\n", "ok", subject, attempt());
    } catch (const std::runtime_error& error) {
      fmt::print("{:<9}{:<11}{}\n", "PROBLEM", subject, error.what());
      exit = Exit::bad_input;
    }
  };
  examine("exercises",
          [] { return fmt::format("{} in {}", all_exercises().size(), shown(katas_folder())); });
  examine("workspace", [] { return try_workspace(Workspace::chosen_by_user()); });
  examine("compiler", try_compiler);
  examine("checker", try_checker);
  return exit;
}
