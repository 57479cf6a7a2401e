// The coach links this into a program whose mutants stand behind switches. The program then runs
// once for each number in $DOJO_VARIANT, with that switch on; 0 turns none on, and comes first.
// Each line that it prints is the number, an event and a text.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <string>

namespace {

int coach = STDOUT_FILENO;
int chosen = 0;
bool was_asked = false;  // Of the chosen switch, in this test.
bool* has_told_of = nullptr;

}  // namespace

extern "C" void dojo_tell(const char* event, const char* text) {
  dprintf(coach, "%d %s %s\n", chosen, event, text);
}

extern "C" bool dojo_asks(int number) noexcept {
  if (has_told_of != nullptr && !has_told_of[number]) {
    has_told_of[number] = true;
    dojo_tell("asks", std::to_string(number).c_str());
  }
  was_asked = was_asked || number == chosen;
  return number == chosen;
}

namespace {

// Any test fails if the code throws, so that says nothing for its assertions.
class Witness : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& /*test*/) override { was_asked = objects_ = false; }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    objects_ = objects_ || (part.failed() && !std::string_view{part.message()}.ends_with("body."));
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    const auto name = std::string{test.test_suite_name()} + '.' + test.name();
    if (objects_ || (was_asked && test.result()->Passed())) {
      dojo_tell(objects_ ? "notices" : "overlooks", name.c_str());
    }
  }

  bool objects_ = false;
};

void become_a_trial(double seconds) {
  constexpr rlim_t most_bytes = rlim_t{4} << 30U;
  constexpr std::size_t most_switches = std::size_t{1} << 20U;
  has_told_of = chosen == 0 ? static_cast<bool*>(std::calloc(most_switches, 1)) : nullptr;
  coach = fcntl(STDOUT_FILENO, F_DUPFD, 10);
  const int nowhere = open("/dev/null", O_WRONLY);
  for (const int descriptor : {1, 2, 3}) {
    dup2(nowhere, descriptor);
  }
  for (int signal = 1; signal < NSIG; ++signal) {
    std::signal(signal, SIG_DFL);
  }
  const rlimit memory{most_bytes, most_bytes};
  setrlimit(RLIMIT_AS, &memory);
  const auto micros = static_cast<long>(seconds * 1e6);
  const itimerval busy{{}, {micros / 1000000, static_cast<int>(micros % 1000000)}};
  setitimer(ITIMER_PROF, &busy, nullptr);
  alarm(static_cast<unsigned>(10 + (10 * seconds)));
  testing::UnitTest::GetInstance()->listeners().Append(new Witness);
}

// Answers with the processor's time that the trial took.
double see_out(pid_t trial) {
  int status = 0;
  rusage usage{};
  while (wait4(trial, &status, 0, &usage) < 0) {
    if (errno != EINTR) {
      _exit(EXIT_FAILURE);
    }
  }
  const auto micros = ((usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000) +
                      usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  dojo_tell(status == 0 ? "passes" : "fails", std::to_string(micros / 1000).c_str());
  return static_cast<double>(micros) / 1e6;
}

// After the monitor, and before the learner's static objects, which may ask switches too.
[[gnu::constructor(102)]] void run_each_trial() {
  const char* numbers = std::getenv("DOJO_VARIANT");
  if (numbers == nullptr) {
    return;
  }
  std::istringstream plan{numbers};
  unsetenv("DOJO_VARIANT");
  for (double seconds = 20; plan >> chosen;) {
    const pid_t trial = fork();
    if (trial == 0) {
      become_a_trial(seconds);
      return;
    }
    const double taken = trial < 0 ? 0 : see_out(trial);
    seconds = chosen == 0 ? 0.1 + (5 * taken) : seconds;
  }
  _exit(EXIT_SUCCESS);
}

}  // namespace
