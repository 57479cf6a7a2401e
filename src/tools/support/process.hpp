#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace support {

struct Limits {
  std::chrono::milliseconds time = std::chrono::minutes{10};
  std::size_t output_bytes = std::size_t{256} << 20U;
  std::optional<std::size_t> memory_bytes{};
};

// No shell is involved, so a word is only ever a word.
struct Command {
  std::vector<std::string> words{};
  std::filesystem::path folder = ".";
  std::map<std::string, std::string> environment{};  // Added to ours; an empty value unsets.
  std::filesystem::path input = "/dev/null";
  Limits limits{};
};

enum class Ending { exited, signalled, timed_out, too_much_output, too_much_memory };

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

}  // namespace support
