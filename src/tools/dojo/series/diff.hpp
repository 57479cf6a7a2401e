#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

// The marks are those of a unified diff. A gap stands for the unchanged lines between two hunks.
enum class Mark : char { kept = ' ', added = '+', removed = '-', gap = '@' };

struct DiffLine {
  Mark mark = Mark::kept;
  std::string text{};
  std::size_t number = 0;  // In the new file; 0 if the line is not in it.
};

struct FileDiff {
  std::string file{};
  std::string note{};  // Such as "new" or "deleted".
  std::vector<DiffLine> lines{};

  std::size_t count(Mark mark) const {
    return static_cast<std::size_t>(std::ranges::count(lines, mark, &DiffLine::mark));
  }
};

// In git's form, with a/ and b/ before the names. Text before the first file is passed over.
std::vector<FileDiff> read_patch(const std::string& patch);

// The files that differ, as they were and as they are.
struct Revision {
  Code before{};
  Code after{};
};

Revision revision_between(const Code& before, const Code& after);

// However many there are, git runs three times.
std::vector<std::vector<FileDiff>> diffs_in(const std::vector<Revision>& revisions);
std::vector<FileDiff> diffs_between(const Code& before, const Code& after);

// Throws Error if the patch does not apply.
Code patched(const Code& code, const fs::path& patch, const Words& excluded = {});

}  // namespace dojo
