#include "support/interruption.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace support {
namespace {

std::atomic<int> noted_signal = 0;

}  // namespace

void defer_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { noted_signal = signal; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    sigaction(signal, &action, nullptr);
  }
}

void throw_if_interrupted() {
  if (const int signal = noted_signal; signal != 0) {
    throw Interrupted{signal};
  }
}

}  // namespace support
