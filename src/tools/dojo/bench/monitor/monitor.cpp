// The bench links this into every test program. It tells the bench, on descriptor 3, which tests
// exist and what became of each, and it stops a program that runs away. Each event is a name and a
// text, and each of those ends with a NUL. In the output, each test's name marks where it begins.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

namespace {

void tell(const std::string& event, std::string text = "") {
  std::ranges::replace(text, '\0', '?');
  const auto message = event + '\0' + text + '\0';
  if (write(3, message.data(), message.size()) < 0) {
    _exit(EXIT_FAILURE);
  }
}

std::string name_of(const testing::TestInfo& test) {
  return std::string{test.test_suite_name()} + '.' + test.name();
}

class Reporter : public testing::EmptyTestEventListener {
 public:
  // Those that a filter will leave out are among these.
  void OnTestProgramStart(const testing::UnitTest& all) override {
    for (int suite = 0; suite < all.total_test_suite_count(); ++suite) {
      for (int test = 0; test < all.GetTestSuite(suite)->total_test_count(); ++test) {
        tell("exists", name_of(*all.GetTestSuite(suite)->GetTestInfo(test)));
      }
    }
  }

  void OnTestStart(const testing::TestInfo& test) override {
    tell("starts", name_of(test));
    if (!testing::GTEST_FLAG(brief)) {
      std::printf("\x1e%s\x1e", name_of(test).c_str());
    }
    case_.clear();
    for (const auto* parameter : {test.type_param(), test.value_param()}) {
      case_ += parameter == nullptr ? "" : std::string{"With the parameter "} + parameter + '\n';
    }
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.failed()) {
      const auto place = part.file_name() == nullptr
                             ? ""
                             : part.file_name() + (':' + std::to_string(part.line_number()) + '\n');
      tell("fails", place + case_ + part.message());
    }
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    tell(test.result()->Skipped() ? "skips" : "ends");
  }

  void OnTestProgramEnd(const testing::UnitTest& /*all*/) override { tell("finishes"); }

 private:
  std::string case_;
};

struct Usage {
  double seconds;
  double megabytes;
};

Usage usage_so_far() {
#ifdef __APPLE__
  constexpr double to_a_megabyte = 1024 * 1024;
#else
  constexpr double to_a_megabyte = 1024;
#endif
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return {static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
              (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6),
          static_cast<double>(usage.ru_maxrss) / to_a_megabyte};
}

// Timers keep the limits, because a second thread would make death tests unsafe.
Usage limit;
Usage start;
pid_t bench;
double seconds_at_last_alarm;
volatile std::sig_atomic_t was_suspended;

void stop_if(bool is_over, std::string_view message) {
  if (is_over && write(3, message.data(), message.size()) != 0) {
    _exit(EXIT_FAILURE);
  }
}

// Time is the processor's, so a busy machine costs nothing. A program that only waits uses none,
// so an alarm on the clock looks for that.
void enforce(int signal) {
  using std::operator""sv;
  const auto now = usage_so_far();
  const bool only_waits = signal == SIGALRM && std::exchange(was_suspended, 0) == 0 &&
                          now.seconds - seconds_at_last_alarm < limit.seconds / 25;
  seconds_at_last_alarm = signal == SIGALRM ? now.seconds : seconds_at_last_alarm;
  stop_if(now.megabytes - start.megabytes > limit.megabytes, "exceeds\0memory\0"sv);
  stop_if(now.seconds > limit.seconds || only_waits || getppid() != bench, "exceeds\0time\0"sv);
}

void enforce_every(timeval period, decltype(ITIMER_REAL) clock, int signal) {
  const itimerval timer{period, period};
  std::signal(signal, enforce);
  setitimer(clock, &timer, nullptr);
}

double number_in(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? 0 : std::strtod(text, nullptr);
}

// Before any of the learner's own static objects, which may crash or hang.
[[gnu::constructor(101)]] void begin() {
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
  limit = {number_in("DOJO_SECONDS"), number_in("DOJO_MEGABYTES")};
  start = usage_so_far();
  seconds_at_last_alarm = start.seconds;
  bench = getppid();
  std::signal(SIGCONT, [](int) { was_suspended = 1; });
  enforce_every({0, 10000}, ITIMER_PROF, SIGPROF);
  enforce_every({static_cast<time_t>(limit.seconds), 0}, ITIMER_REAL, SIGALRM);
  std::setvbuf(stdout, nullptr, _IONBF, 0);  // Or a crash would lose what was printed.
  tell("begins");
  auto& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());  // --gtest_brief brings another.
  listeners.Append(new Reporter);
}

}  // namespace
