#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "dojo/workspace/workspace.hpp"

namespace dojo {

// Where work goes instead of being deleted: .dojo/archive/NAME/NUMBER-REASON/, as plain files.
// Hidden files, such as a learner's .git or editor settings, are never moved. Each of these answers
// with the entry that it made.
class Archive {
 public:
  Archive(Workspace workspace, const std::string& name);

  // Empties the working folder into a new entry, and puts these files in it instead.
  std::filesystem::path put_away(const std::string& reason, const Code& instead = {}) const;

  // Copies the working folder into a new entry, and then changes only its code. Where a file is a
  // link, the real file changes.
  std::filesystem::path change_code(const std::string& reason, const Code& wanted) const;

  // Swaps the working folder for the newest entry with that reason. Nothing if there is none.
  std::optional<std::filesystem::path> bring_back(const std::string& reason) const;

  // For files that were never in the working folder. It makes no second entry of the same.
  std::filesystem::path keep(const std::string& reason, const Code& files) const;

  // The oldest first.
  std::vector<std::filesystem::path> entries() const;

 private:
  std::filesystem::path new_entry(const std::string& reason) const;

  Workspace workspace_;
  std::filesystem::path working_;
  std::filesystem::path shelf_;
  std::filesystem::path staging_;
};

}  // namespace dojo
