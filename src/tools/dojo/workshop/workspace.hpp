#pragma once

#include <filesystem>
#include <string>

#include "dojo/workshop/exercise.hpp"

namespace dojo {

// The learner's folder: a copy of each exercise that they have started, and our notes in .dojo/.
class Workspace {
 public:
  explicit Workspace(const std::filesystem::path& root);

  // $DOJO_WORKSPACE, else workspace/ in the current folder.
  static Workspace chosen_by_user();

  const std::filesystem::path& root() const { return root_; }
  std::filesystem::path folder_of(const std::string& name) const { return root_ / name; }
  std::filesystem::path notes() const { return root_ / ".dojo"; }
  bool has_started(const Exercise& exercise) const;

  // Makes the learner's copy. If there is one, it puts back missing given files and nothing else.
  void start(const Exercise& exercise) const;

 private:
  std::filesystem::path root_;
};

// Whether a file of start/ is ours to keep as it is, and not the learner's to edit.
bool is_given(const Exercise& exercise, const std::filesystem::path& file);

// Copies every file over whatever is there.
void overlay(const std::filesystem::path& from, const std::filesystem::path& to);

// Relative to the current folder if it lies inside it.
std::string shown(const std::filesystem::path& path);

}  // namespace dojo
