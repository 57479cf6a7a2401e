#pragma once

#include <string>
#include <vector>

#include "dojo/history/series.hpp"

namespace dojo::history {

// The marks are those of a unified diff. A gap stands for the unchanged lines between two hunks.
enum class Mark : char { kept = ' ', added = '+', removed = '-', gap = '@' };

struct DiffLine {
  Mark mark = Mark::kept;
  std::string text{};
};

struct FileDiff {
  std::string file{};
  std::string note{};  // Such as "new" or "deleted".
  std::vector<DiffLine> lines{};
};

// What the step is about comes first: the tests of a red, and otherwise the source.
std::vector<FileDiff> diffs_of(const Series& series, const Step& step);

}  // namespace dojo::history
