#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dojo/bench/stages.hpp"

namespace dojo {

using Seconds = std::chrono::seconds;

// Minutes and seconds, as in 07:05.
std::string clock_face(Seconds time);

struct Save {
  Code code{};
  Judgement judgement{};
  std::string event{};  // Why the code changed, if not by the learner's edit: "put back", say.
  std::string about{};  // A session's pair and constraints.
  std::optional<Seconds> at{};  // Since the first. The journal works it out if it is not given.
};

// Every version of a learner's code that got a verdict. It is one file that only grows: a line with
// the format's version, then a record for each save of how it differs from the one before.
class Journal {
 public:
  explicit Journal(std::filesystem::path file) : file_{std::move(file)} {}

  bool exists() const { return std::filesystem::exists(file_); }

  // Does nothing if the code is that of the last save.
  void add(const Save& save) const;

  std::vector<Save> saves() const;

 private:
  std::filesystem::path file_;
};

}  // namespace dojo
