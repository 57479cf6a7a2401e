#include "dojo/bench/test_run.hpp"

#include <csignal>
#include <cstring>
#include <sstream>

namespace dojo {
namespace {

using support::Ending;

constexpr support::Limits run_limits{.time = std::chrono::minutes{20},
                                     .output_bytes = std::size_t{4} << 20U};

// What the monitor told us.
struct Events {
  Words known{};
  Tests tests{};
  std::map<std::string, std::string> failures{};  // The first of each test; "" is outside any.
  std::string running{};
  std::string exceeded{};
  bool has_begun = false;
  bool has_finished = false;

  std::string culprit() const { return running.empty() ? "the test program" : running; }

  void take(const std::string& event, const std::string& text) {
    has_begun = true;
    has_finished = has_finished || event == "finishes";
    if (event == "exists") {
      known.push_back(text);
    } else if (event == "starts") {
      running = text;
    } else if (event == "fails") {
      failures.emplace(running, text);
    } else if (event == "exceeds") {
      exceeded = text;
    } else if (event == "ends") {
      tests[running] = !failures.contains(running);
    }
    running = event == "ends" || event == "skips" ? "" : running;
  }
};

struct Run {
  support::Outcome outcome{};
  Events events{};
};

// A test may look for its data from the kata's folder, or from its own.
Code files_for(const Program& program) {
  auto files = program.files;
  const auto home = fs::path{program.units.back().file}.parent_path().string() + '/';
  for (const auto& [file, content] : program.files) {
    if (file.starts_with(home) && !is_code(file)) {
      files.emplace(file.substr(home.size()), content);
    }
  }
  return files;
}

// The sanitizers' option for the program that turns an address into a file and a line.
// Debian's clang looks for one fixed name, and gives up if that is not installed.
std::string symbolizer_option(const fs::path& compiler) {
  for (const auto& name :
       Words{canonical(compiler).parent_path() / "llvm-symbolizer", "addr2line"}) {
    if (const auto program = support::find_program(name)) {
      return fmt::format("allow_addr2line=1:external_symbolizer_path='{}'", program->string());
    }
  }
  return "";
}

Run run_once(const Executable& executable, const Conditions& conditions) {
  const int slack = executable.program().is_sanitized() ? 4 : 1;
  const support::TemporaryFolder scratch;
  static const auto symbolizer = symbolizer_option(Toolchain::chosen().compiler());
  std::string told;
  Run run{executable.bench().run(
      {.words = {executable.path(), "--gtest_color=no", "--gtest_print_time=0",
                 conditions.is_brief ? "--gtest_brief=1" : "--gtest_brief=0"},
       .folder = lay_out(files_for(executable.program()), scratch.path()),
       .environment = {{"DOJO_VARIANT", conditions.variant},
                       {"DOJO_SECONDS", std::to_string(conditions.seconds * slack)},
                       {"DOJO_MEGABYTES", std::to_string(conditions.megabytes * slack)},
                       {"ASAN_OPTIONS",
                        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
                        "detect_stack_use_after_return=1:" +
                            symbolizer},
                       {"UBSAN_OPTIONS", "print_stacktrace=1:" + symbolizer}},
       .hidden_variables = {"GTEST_", "GMOCK_", "TEST_", "TESTBRIDGE_", "XML_OUTPUT_FILE"},
       .limits = run_limits},
      &told)};
  auto& output = run.outcome.output;
  if (const auto greeting = output.find("Running main() from"); greeting != std::string::npos) {
    output.erase(greeting, output.find('\n', greeting) + 1 - greeting);
  }
  std::istringstream in{told};
  for (std::string event, text; std::getline(in, event, '\0') && std::getline(in, text, '\0');) {
    run.events.take(event, text);
  }
  return run;
}

bool was_stopped_from_outside(const Run& run) {
  const std::set signals{SIGKILL, SIGTERM, SIGINT, SIGHUP};
  return !run.events.has_begun || run.outcome.ending == Ending::timed_out ||
         (run.outcome.ending == Ending::signalled && signals.contains(run.outcome.code));
}

Verdict explain_stop(const Run& run, const Conditions& conditions) {
  const auto& [outcome, events] = run;
  const auto test = events.culprit();
  if (events.exceeded == "time") {
    return {Result::time_out,
            fmt::format("{} was stopped after {} seconds; look for a loop that never ends", test,
                        conditions.seconds),
            excerpt(outcome.errors, 10)};
  }
  if (events.exceeded == "memory") {
    return {Result::runaway_memory,
            fmt::format("{} was stopped after taking {} MB", test, conditions.megabytes)};
  }
  if (outcome.ending == Ending::too_much_output) {
    return {Result::endless_output, fmt::format("{} was stopped after printing {} MB", test,
                                                run_limits.output_bytes >> 20U)};
  }
  const auto errors = excerpt(outcome.errors, 10);
  if (outcome.ending == Ending::signalled) {
    return {
        Result::crash,
        fmt::format("{} ended with signal {} ({})", test, outcome.code, strsignal(outcome.code)),
        errors};
  }
  if (events.running.empty() && events.tests.empty()) {
    return {Result::no_tests_ran,
            "the program ended before any test began; if you wrote a main, remove it", errors};
  }
  return {Result::crash, fmt::format("{} made the program exit with status {}", test, outcome.code),
          errors};
}

// Printing is how many people debug. If a test is at fault and printed anything, that is shown.
std::string printed_in(const Run& run) {
  constexpr std::size_t most_bytes = 16384;
  const auto& [outcome, events] = run;
  const auto failing = std::ranges::find_if(
      events.known, [&run](const auto& test) { return run.events.failures.contains(test); });
  const auto culprit = failing == events.known.end() ? events.running : *failing;
  std::string all;
  std::string own;
  std::istringstream in{outcome.output};
  for (std::string text, test; std::getline(in, text, '\x1e'); std::getline(in, test, '\x1e')) {
    all += text;
    own += !test.empty() && test == culprit ? text : "";
  }
  const auto errors = events.has_finished ? outcome.errors : "";
  return ((own.empty() ? all : own) + errors).substr(0, most_bytes);
}

Verdict explain_failure(const std::string& test, const Run& run, std::size_t passed) {
  const auto& failure = run.events.failures.at(test);
  auto detail = excerpt(support::trimmed(failure), 60);
  if (support::contains(failure, "-byte object <")) {
    detail +=
        "\nHint: GoogleTest prints bytes because your type has no printer. Write one in its "
        "namespace:\n    void PrintTo(const YourType& value, std::ostream* out);\n";
  }
  return {
      support::contains(failure, "std::bad_alloc") ? Result::runaway_memory : Result::failing_test,
      fmt::format("{} ({} of {} pass)", test, passed, run.events.known.size()), detail};
}

Verdict judge_finished(const Run& run, const Report& report, bool may_park) {
  const auto& failures = run.events.failures;
  for (const auto& test : run.events.known) {
    if (failures.contains(test)) {
      return explain_failure(test, run, report.passed());
    }
  }
  if (report.reach == Reach::unfinished) {
    return {Result::failing_test, "something failed outside any test",
            failures.contains("") ? excerpt(failures.at(""), 20) : ""};
  }
  if (!report.idle.empty() && !may_park) {
    return {Result::no_tests_ran,
            report.idle.front() + " is disabled or skipped, or a filter leaves it out"};
  }
  return {};
}

Report report_on(const Run& run, const Conditions& conditions, const Program& program) {
  const auto& [outcome, events] = run;
  Report report{.tests = events.tests, .output = outcome.output};
  if (!events.running.empty()) {
    report.tests[events.running] = false;
  }
  report.idle = only(events.known, [&](const auto& test) { return !report.tests.contains(test); });
  const bool was_stopped =
      !events.has_finished || outcome.ending != Ending::exited || !events.exceeded.empty();
  if (was_stopped || events.failures.contains("") ||
      outcome.succeeded() != events.failures.empty()) {
    report.reach = Reach::unfinished;
    report.output = outcome.errors + outcome.output;
  }
  report.verdict = was_stopped ? explain_stop(run, conditions)
                               : judge_finished(run, report, conditions.may_park);
  if (const auto fault = fault_found_by_sanitizer(outcome.errors, program); fault && was_stopped) {
    report.verdict = {Result::crash, events.culprit() + ": " + fault->summary, fault->detail};
  }
  report.verdict.printed = printed_in(run);
  return report;
}

// Without the sanitizers' libraries, what we know already must do.
void locate_crash(const Executable& crashed, const Conditions& conditions, Verdict& verdict) {
  const auto program = crashed.program().sanitized();
  try {
    const Executable again{crashed.bench(), program};
    const auto errors = again.error() ? "" : run_once(again, conditions).outcome.errors;
    if (const auto fault = fault_found_by_sanitizer(errors, program)) {
      verdict.summary += ": " + fault->summary;
      verdict.detail += fault->detail;
    }
  } catch (const support::Error&) {
    verdict.detail += "The sanitizers, which would find the line, do not work here: see '" +
                      support::as_typed("dojo doctor") + "'.\n";
  }
}

}  // namespace

std::size_t Report::passed() const {
  return static_cast<std::size_t>(std::ranges::count(tests, true, &Tests::value_type::second));
}

Report run_tests(const Executable& executable, const Conditions& conditions) {
  if (const auto& error = executable.error()) {
    return {.verdict = *error, .reach = Reach::unbuilt, .output = executable.diagnostics()};
  }
  auto run = run_once(executable, conditions);
  if (was_stopped_from_outside(run)) {
    run = run_once(executable, conditions);
  }
  if (was_stopped_from_outside(run)) {
    throw support::Error{
        "the tests could not start, or another program stopped them. The fault is this "
        "machine's, and not your code's.\n{}",
        excerpt(run.outcome.errors, 10)};
  }
  return report_on(run, conditions, executable.program());
}

Report try_out(const Executable& executable, const Conditions& conditions) {
  auto report = run_tests(executable, conditions);
  if (report.verdict.result == Result::crash && !executable.program().is_sanitized()) {
    locate_crash(executable, conditions, report.verdict);
  }
  return report;
}

std::string text_of(const Tests& tests) {
  return each(tests, [](auto& test) { return (test.second ? '+' : '-') + test.first + '\n'; });
}

Tests tests_in(const std::string& text) {
  Tests tests;
  for (const auto line : support::lines_of(text)) {
    tests[std::string{line.substr(line.empty() ? 0 : 1)}] = line.starts_with('+');
  }
  return tests;
}

}  // namespace dojo
