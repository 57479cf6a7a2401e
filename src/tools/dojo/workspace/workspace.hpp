#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

// The learner's folder: a copy of each thing that they have started, and our notes in .dojo/.
class Workspace {
 public:
  explicit Workspace(const fs::path& root);

  // $DOJO_WORKSPACE, else workspace/ in the current folder. Finishes a move that was cut short.
  static Workspace chosen_by_user();

  const fs::path& root() const { return root_; }
  fs::path folder_of(const std::string& name) const { return root_ / name; }
  fs::path notes() const { return root_ / ".dojo"; }
  bool has_started(const std::string& name) const;

  fs::path journal_file(const std::string& name) const {
    return notes() / "steps" / (name + ".steps");
  }

  // So that the name can be used again. The old steps become NAME-1, NAME-2 and so on.
  // Answers with their new name, which is empty if there were none.
  std::string retire_journal(const std::string& name) const;

  // The names that have steps, the one with the newest save last.
  Words names_with_steps() const;

  // Writes the files that are missing, and leaves the others alone.
  void add_missing(const std::string& name, const Code& files) const;

  // While no other dojo is changing the workspace, and once any move that was cut short is done.
  void exclusively(const std::function<void()>& change) const;

 private:
  fs::path root_;
};

// The kit, and the file from which clangd and other editors learn where the headers are.
Code furnishings();
Code editor_settings(const Words& folders);

// Relative to the current folder if it lies inside it.
std::string shown(const fs::path& path);

}  // namespace dojo
