#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace project {

inline std::filesystem::path root() {
  return LIFE_ROOT;
}

// One of our own programs, by name, followed by its arguments.
inline support::Command command(std::vector<std::string> words) {
  words.at(0) = std::filesystem::path{LIFE_BIN} / words.at(0);
  return {.words = std::move(words)};
}

MATCHER_P(IsAnExitWith, status, "") {
  return arg.ending == support::Ending::exited && arg.code == status;
}

}  // namespace project

namespace support {

inline void PrintTo(const Outcome& outcome, std::ostream* out) {
  *out << "status " << outcome.code << "\noutput:\n"
       << outcome.output << "errors:\n"
       << outcome.errors;
}

}  // namespace support
