#include <clang-c/Index.h>
#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <future>
#include <mutex>

#include "checker/parsing/parsing.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20U;
constexpr std::size_t stack_size = 16 * megabyte;

struct DeepJob {
  std::packaged_task<void()> task;
  std::string last_words;
  std::uintptr_t stack_end = 0;
};

thread_local const DeepJob* current_job = nullptr;
struct sigaction libclangs_handler;

void on_fault(int signal, siginfo_t* fault, void* /*context*/) {
  const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  if (current_job != nullptr && address - (current_job->stack_end - megabyte) < 2 * megabyte) {
    const auto& words = current_job->last_words;
    [[maybe_unused]] const auto written = write(STDERR_FILENO, words.data(), words.size());
    _exit(static_cast<int>(support::Exit::bad_input));
  }
  // The fault happens again when this returns, and libclang recovers from it if it can.
  sigaction(signal, &libclangs_handler, nullptr);
}

// The handler of an overflow needs a stack of its own.
void* run_job(void* argument) {
  auto& job = *static_cast<DeepJob*>(argument);
  job.stack_end = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - stack_size;
  current_job = &job;
  std::vector<char> room(megabyte / 4);
  stack_t spare{};
  spare.ss_sp = room.data();
  spare.ss_size = room.size();
  stack_t before{};
  sigaltstack(&spare, &before);
  job.task();
  sigaltstack(&before, nullptr);
  return nullptr;
}

}  // namespace

void prepare_deep_stacks() {
  static std::once_flag once;
  std::call_once(once, [] {
    setenv("LIBCLANG_NOTHREADS", "1", 1);         // Or it parses on a smaller stack of its own.
    clang_disposeIndex(clang_createIndex(0, 0));  // The first index installs its handler.
    struct sigaction handler{};
    handler.sa_sigaction = on_fault;
    handler.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGBUS, &handler, nullptr);
    sigaction(SIGSEGV, &handler, &libclangs_handler);
  });
}

// A std::thread cannot be given a size of stack.
void on_deep_stack(const std::string& file, const std::function<void()>& work) {
  DeepJob job{std::packaged_task<void()>{work},
              "calisthenics: " + support::printable(file) +
                  " is nested too deeply for the compiler to read\n"};
  auto outcome = job.task.get_future();
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  pthread_attr_setguardsize(&attributes, megabyte / 4);
  pthread_t thread{};
  const int failure = pthread_create(&thread, &attributes, run_job, &job);
  pthread_attr_destroy(&attributes);
  if (failure != 0) {
    throw support::Error{"cannot start a thread to check {}: {}", file, std::strerror(failure)};
  }
  pthread_join(thread, nullptr);
  outcome.get();
}

}  // namespace calisthenics
