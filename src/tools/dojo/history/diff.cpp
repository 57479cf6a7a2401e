#include "dojo/history/diff.hpp"

#include <algorithm>
#include <sstream>

#include "dojo/history/code.hpp"

namespace dojo::history {
namespace {

bool strip(std::string& line, std::string_view prefix) {
  const bool has_prefix = line.starts_with(prefix);
  line.erase(0, has_prefix ? prefix.size() : 0);
  return has_prefix;
}

void read_heading(std::string line, FileDiff& diff) {
  if (strip(line, "new file")) {
    diff.note = "new";
  } else if (strip(line, "deleted file")) {
    diff.note = "deleted";
  } else if (strip(line, "rename from ")) {
    diff.note = "was " + line;
  } else if (strip(line, "rename to ")) {
    diff.file = line;
  }
}

void read_content(std::string line, FileDiff& diff) {
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  if (line.starts_with("@@")) {
    if (!diff.lines.empty()) {
      diff.lines.push_back({Mark::gap, "..."});
    }
  } else if (line.find_first_of(" +-") == 0) {
    diff.lines.push_back({static_cast<Mark>(line.front()), line.substr(1)});
  }
}

std::vector<FileDiff> read_patch(const std::string& patch) {
  std::vector<FileDiff> diffs;
  bool in_heading = true;
  std::istringstream in{patch};
  for (std::string line; std::getline(in, line);) {
    if (strip(line, "diff --git ")) {
      // The name comes twice, and may have spaces in it. A renaming puts it right below.
      diffs.push_back({.file = line.substr(0, line.size() / 2)});
      in_heading = true;
    } else if (!diffs.empty()) {
      in_heading = in_heading && !line.starts_with("@@");
      (in_heading ? read_heading : read_content)(line, diffs.back());
    }
  }
  return diffs;
}

}  // namespace

std::vector<FileDiff> diffs_of(const Series& series, const Step& step) {
  auto diffs = read_patch(series.patch_of(step));
  if (step.is_red()) {
    std::ranges::rotate(diffs, std::ranges::find_if(diffs, is_test, &FileDiff::file));
  }
  return diffs;
}

}  // namespace dojo::history
