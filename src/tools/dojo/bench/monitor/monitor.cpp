// The bench links this into every test program. It tells the bench, on descriptor 3, which tests
// exist and what became of each, and it stops a program that runs away. Each event is a name and a
// text, and each of those ends with a NUL.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <string>
#include <thread>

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

  void OnTestStart(const testing::TestInfo& test) override { tell("starts", name_of(test)); }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.failed()) {
      const auto place = part.file_name() == nullptr
                             ? ""
                             : part.file_name() + (':' + std::to_string(part.line_number()) + '\n');
      tell("fails", place + part.message());
    }
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    tell(test.result()->Skipped() ? "skips" : "ends");
  }

  void OnTestProgramEnd(const testing::UnitTest& /*all*/) override { tell("finishes"); }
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

[[noreturn]] void stop(const char* limit) {
  tell("exceeds", limit);
  _exit(EXIT_FAILURE);
}

// Time is the processor's, so a busy machine costs nothing. A program that only waits uses none,
// so we also count our own naps, which do not go on while it is suspended.
[[noreturn]] void enforce(Usage limit, Usage start, pid_t bench) {
  constexpr int naps_a_second = 100;
  const auto naps_allowed = static_cast<int>(limit.seconds * naps_a_second);
  auto seconds_before = start.seconds;
  for (int naps = 1;; ++naps) {
    std::this_thread::sleep_for(std::chrono::milliseconds{1000 / naps_a_second});
    const auto now = usage_so_far();
    if (now.megabytes - start.megabytes > limit.megabytes) {
      stop("memory");
    }
    const bool is_due = naps % naps_allowed == 0;
    const bool only_waits = is_due && now.seconds - seconds_before < limit.seconds / 25;
    if (now.seconds > limit.seconds || only_waits || getppid() != bench) {
      stop("time");
    }
    seconds_before = is_due ? now.seconds : seconds_before;
  }
}

double number_in(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? 0 : std::strtod(text, nullptr);
}

// Before any of the learner's own static objects, which may crash or hang.
[[gnu::constructor(101)]] void begin() {
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
  const Usage limit{number_in("DOJO_SECONDS"), number_in("DOJO_MEGABYTES")};
  std::thread{enforce, limit, usage_so_far(), getppid()}.detach();
  tell("begins");
  testing::UnitTest::GetInstance()->listeners().Append(new Reporter);
}

}  // namespace
