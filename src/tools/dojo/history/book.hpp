#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dojo/history/diff.hpp"
#include "dojo/history/replay.hpp"
#include "dojo/history/series.hpp"

namespace dojo::history {

struct Entry {
  Step step{};
  std::vector<FileDiff> diffs{};
  Replay replay{};
  std::optional<Findings> findings{};
};

// All that the site tells of a series.
struct Book {
  std::string kata{};
  std::vector<Chapter> chapters{};
  std::vector<Entry> entries{};

  const Entry& entry_for(const Step& step) const { return entries.at(step.number - 1); }
};

Book compile_book(const Series& series, const Compiler& compiler,
                  const std::optional<std::filesystem::path>& checker);

}  // namespace dojo::history
