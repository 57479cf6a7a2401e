#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace support {

struct Limits {
  std::chrono::milliseconds time = std::chrono::minutes{10};  // Not counting time suspended.
  std::size_t output_bytes = std::size_t{256} << 20U;
};

// No shell is involved, so a word is only ever a word.
struct Command {
  std::vector<std::string> words{};
  std::filesystem::path folder = ".";
  std::map<std::string, std::string> environment{};  // Added to ours; an empty value unsets.
  std::vector<std::string> hidden_variables{};       // Ours are not passed on if they start so.
  std::filesystem::path input = "/dev/null";
  Limits limits{};
  std::function<void()> on_each_tick{};  // If it throws, the program is killed.
};

enum class Ending { exited, signalled, timed_out, too_much_output };

struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  // The exit status, or the signal.
  std::string output{};
  std::string errors{};

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

// Runs the command to its end or its limit, then kills whatever it left running.
// Throws Error if the program is not there, and Interrupted if we are.
Outcome run(const Command& command);

// The same, for a program that also writes to descriptor 3, apart from what it prints.
Outcome run(const Command& command, std::string& report);

}  // namespace support
