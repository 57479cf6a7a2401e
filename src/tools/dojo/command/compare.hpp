#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/error.hpp"

namespace commands {

struct Comparison {
  std::vector<std::string> pair{};  // Two designs to read side by side, or none.
  std::vector<std::string> only{};
  std::optional<std::string> with{};
  std::string format = "text";
  bool verify_changes = false;
};

support::Exit compare(const Comparison& request);

}  // namespace commands
