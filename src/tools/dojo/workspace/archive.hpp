#pragma once

#include "dojo/workspace/workspace.hpp"

namespace dojo {

// Where work goes instead of being deleted: .dojo/archive/NAME/NUMBER-REASON/, as plain files.
// Hidden files, such as a learner's .git or editor settings, are never moved. Each of these answers
// with the entry that it made.
class Archive {
 public:
  Archive(Workspace workspace, const std::string& name);

  // Empties the working folder into a new entry, and puts these files in it instead.
  fs::path put_away(const std::string& reason, const Code& instead = {}) const;

  // Copies the working folder into a new entry, and then changes only its code. Where a file is a
  // link, the real file changes.
  fs::path change_code(const std::string& reason, const Code& wanted) const;

  // Swaps the working folder for the newest entry with that reason. Nothing if there is none. A
  // copy stays, because an editor may yet save what it had open over the files that come back.
  std::optional<fs::path> bring_back(const std::string& reason) const;

  // For files that were never in the working folder. It makes no second entry of the same.
  fs::path keep(const std::string& reason, const Code& files) const;

  // The oldest first.
  std::vector<fs::path> entries() const;

 private:
  fs::path new_entry(const std::string& reason) const;

  Workspace workspace_;
  fs::path working_;
  fs::path shelf_;
  fs::path staging_;
};

}  // namespace dojo
