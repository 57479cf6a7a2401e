#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "dojo/workshop/sources.hpp"
#include "dojo/workshop/verdict.hpp"

namespace dojo {

// Notices saves by reading the files again, which works whatever the editor or the mount.
class Saves {
 public:
  explicit Saves(std::filesystem::path folder) : folder_{std::move(folder)} {}

  // True at first, and then once for each change, when the files have stopped changing.
  bool take();

  // The files as they were at the last take.
  const Snapshot& taken() const { return taken_; }
  bool is_up_to_date() const { return snapshot_of(folder_) == taken_; }

  // For a change of our own making, which is no save.
  void expect(Snapshot snapshot) { taken_ = std::move(snapshot); }

  // Nothing if the files changed while they were judged; they are then due to be taken again.
  std::optional<Verdict> verdict_if_current(const std::function<Verdict()>& judge);

 private:
  std::filesystem::path folder_;
  Snapshot taken_;
  bool is_due_ = true;
};

}  // namespace dojo
