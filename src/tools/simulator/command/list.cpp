#include <fmt/core.h>

#include "simulator/command/commands.hpp"
#include "simulator/notation/catalogue.hpp"

namespace commands {

std::string list() {
  std::string text;
  for (const auto& entry : notation::catalogue()) {
    text += fmt::format("{:<19} {}\n", entry.name, entry.description);
  }
  return text;
}

}  // namespace commands
