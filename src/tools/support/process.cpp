#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/interruption.hpp"

namespace support {
namespace {

using Clock = std::chrono::steady_clock;

class Pipe {
 public:
  Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
      throw Error{"cannot make a pipe: {}", std::strerror(errno)};
    }
    fcntl(ends_[0], F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe(Pipe&&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  Pipe& operator=(Pipe&&) = delete;
  ~Pipe() {
    close(ends_[0]);
    close(ends_[1]);
  }

  int reading_end() const { return ends_[0]; }
  int writing_end() const { return ends_[1]; }

  // Whether there was anything to read.
  bool read_into(std::string& text) const {
    std::array<char, 65536> chunk{};
    const auto size = read(ends_[0], chunk.data(), chunk.size());
    text.append(chunk.data(), size > 0 ? static_cast<std::size_t>(size) : 0);
    return size > 0;
  }

 private:
  std::array<int, 2> ends_{};
};

std::vector<std::string> environment_of(const Command& command) {
  std::vector<std::string> entries;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!command.environment.contains(text.substr(0, text.find('=')))) {
      entries.push_back(text);
    }
  }
  for (const auto& [name, value] : command.environment) {
    if (!value.empty()) {
      entries.push_back(fmt::format("{}={}", name, value));
    }
  }
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (auto& text : texts) {
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

pid_t spawn(const Command& command, const Pipe& output, const Pipe& errors) {
  const auto program = find_program(command.words.at(0));
  if (!program) {
    throw Error{"cannot run {}: it is not installed, or not on PATH", command.words[0]};
  }
  // Everything is allocated before the fork: another thread may hold the allocator's lock.
  auto words = command.words;
  auto entries = environment_of(command);
  const auto word_pointers = pointers_to(words);
  const auto entry_pointers = pointers_to(entries);
  const pid_t child = fork();
  if (child < 0) {
    throw Error{"cannot run {}: {}", command.words[0], std::strerror(errno)};
  }
  if (child == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    const int input = open(command.input.c_str(), O_RDONLY | O_CLOEXEC);
    if (input >= 0 && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(output.writing_end(), STDOUT_FILENO) >= 0 &&
        dup2(errors.writing_end(), STDERR_FILENO) >= 0 && chdir(command.folder.c_str()) == 0) {
      execve(program->c_str(), word_pointers.data(), entry_pointers.data());
    }
    _exit(127);
  }
  setpgid(child, child);
  return child;
}

// A child in a process group of its own, so that its own children can be ended with it.
class Child {
 public:
  explicit Child(pid_t id) : id_{id} {}
  Child(const Child&) = delete;
  Child(Child&&) = delete;
  Child& operator=(const Child&) = delete;
  Child& operator=(Child&&) = delete;
  ~Child() {
    kill(-id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  // It is left unreaped, so that its number cannot be reused before the group is killed.
  bool has_ended(Outcome& outcome) const {
    siginfo_t status{};
    waitid(P_PID, static_cast<id_t>(id_), &status, WEXITED | WNOHANG | WNOWAIT);
    outcome.ending = status.si_code == CLD_EXITED ? Ending::exited : Ending::signalled;
    outcome.code = status.si_status;
    return status.si_pid != 0;
  }

  std::size_t resident_bytes() const {
    std::size_t mapped_pages = 0;
    std::size_t resident_pages = 0;
    std::ifstream{fmt::format("/proc/{}/statm", id_)} >> mapped_pages >> resident_pages;
    return resident_pages * static_cast<std::size_t>(getpagesize());
  }

 private:
  pid_t id_;
};

std::optional<Ending> broken_limit(const Limits& limits, Clock::duration elapsed,
                                   const Child& child, const Outcome& outcome) {
  if (outcome.output.size() + outcome.errors.size() > limits.output_bytes) {
    return Ending::too_much_output;
  }
  if (limits.memory_bytes && child.resident_bytes() > *limits.memory_bytes) {
    return Ending::too_much_memory;
  }
  return elapsed > limits.time ? std::optional{Ending::timed_out} : std::nullopt;
}

void wait_for_output(const Pipe& output, const Pipe& errors) {
  std::array<pollfd, 2> pipes{
      {{output.reading_end(), POLLIN, 0}, {errors.reading_end(), POLLIN, 0}}};
  poll(pipes.data(), pipes.size(), 3);
}

}  // namespace

Outcome run(const Command& command) {
  const Pipe output;
  const Pipe errors;
  const auto start = Clock::now();
  const Child child{spawn(command, output, errors)};
  Outcome outcome;
  while (true) {
    throw_if_interrupted();
    const bool ended = child.has_ended(outcome);
    const bool had_output = output.read_into(outcome.output);
    const bool had_errors = errors.read_into(outcome.errors);
    if (ended && !had_output && !had_errors) {
      return outcome;
    }
    if (const auto ending = broken_limit(command.limits, Clock::now() - start, child, outcome)) {
      outcome.ending = *ending;
      return outcome;
    }
    if (!ended) {
      wait_for_output(output, errors);
    }
  }
}

}  // namespace support
