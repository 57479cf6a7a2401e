#pragma once

#include <cstddef>
#include <string>

#include "dojo/history/code.hpp"
#include "dojo/history/compiler.hpp"
#include "dojo/history/reports.hpp"

namespace dojo::history {

enum class Stage { unbuilt, unfinished, finished };

// What came of building some code and running its tests.
struct Replay {
  Stage stage = Stage::finished;
  Tests tests{};
  std::string output{};  // The failures and the summary as printed, or why there are none.
  bool was_cached = false;

  std::size_t failures() const;
  bool passes() const { return stage == Stage::finished && !tests.empty() && failures() == 0; }
};

// A run that finishes is remembered by the code's content. One that does not may be the machine's
// fault, and is tried again next time.
Replay replay(const Code& code, const Compiler& compiler);

}  // namespace dojo::history
