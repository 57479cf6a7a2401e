#include "dojo/bench/test_run.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/work/exercise/judge.hpp"

// The commands that prove the machine and the exercises ready.
namespace dojo::commands {
namespace {

std::string try_workspace(const Workspace& workspace) {
  const auto probe = workspace.notes() / "probe";
  support::write_file(probe, "");
  fs::remove(probe);
  if (!read_standings(workspace)) {
    throw support::Error{"{} is damaged; './dojo list' rebuilds it",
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
        "calisthenics is not built, so rules go unchecked. It needs libclang 19 or newer. Run "
        "'./dojo build', or 'DOJO_PACKAGES=conda ./dojo build' if this system has none"};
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

std::string try_a_crash() {
  Toolchain::chosen().require_sanitizers();
  require_located_crashes(Bench::trusting());
  return "the sanitizers find the line of a planted use after free";
}

std::string try_room() {
  const auto room = support::find_program(support::program_folder() / "dojo-room");
  if (!room) {
    throw support::Error{"it is not built. On Linux, './dojo build' says what it lacks"};
  }
  if (const auto outcome = support::run({.words = {*room, "doctor"}}); !outcome.succeeded()) {
    throw support::Error{"{}", support::trimmed(support::replaced(outcome.errors, "dojo: ", ""))};
  }
  return "the sandbox builds a test and finds the line of its crash";
}

// Prints one line, or a problem and its remedy, and tells whether all is well.
bool examine(const char* subject, const std::function<std::string()>& attempt,
             const char* failure = "PROBLEM") {
  try {
    fmt::print("{:<9}{:<11}{}\n", "ok", subject, attempt());
    return true;
  } catch (const std::runtime_error& error) {
    fmt::print("{:<9}{:<11}{}\n", failure, subject, error.what());
    return false;
  }
}

}  // namespace

// It really tries each thing that a workshop needs. That also fills the caches, so the first
// verdict is quick.
Exit doctor(const NoOptions& /*options*/) {
  const auto findings = {
      examine(
          "exercises",
          [] { return fmt::format("{} in {}", all_exercises().size(), shown(katas_folder())); }),
      examine("workspace", [] { return try_workspace(Workspace::chosen_by_user()); }),
      examine("compiler", try_compiler), examine("crashes", try_a_crash),
      examine("checker", try_checker)};
  if (!examine("room", try_room, "WARNING")) {
    fmt::print("Only './dojo host' needs the room.\n");
  }
  return is_among(findings, false) ? Exit::bad_input : Exit::done;
}

Exit verify_exercises(const WorkOptions& options) {
  const auto exercises =
      options.name.empty() ? all_exercises() : std::vector{exercise_named(options.name)};
  std::size_t sound = 0;
  for (const auto& exercise : exercises) {
    const auto faults = faults_in(exercise);
    fmt::print("{:<7}{}\n", faults.empty() ? "ok" : "FAULTY", exercise.name);
    for (const auto& fault : faults) {
      fmt::print("{}\n", fault);
    }
    std::fflush(stdout);
    sound += faults.empty() ? 1U : 0U;
  }
  fmt::print("{} of {} exercises are sound.\n", sound, exercises.size());
  return sound > 0 && sound == exercises.size() ? Exit::done : Exit::not_yet;
}

}  // namespace dojo::commands
