#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "dojo/workshop/workspace.hpp"

namespace dojo {

// Where work goes instead of being deleted: .dojo/archive/NAME/NUMBER-REASON/, as plain files.
// Hidden files, such as a learner's .git or editor settings, are never moved.
class Archive {
 public:
  Archive(const Workspace& workspace, const std::string& name);

  // Empties the working folder into a new entry.
  std::filesystem::path put_away(const std::string& reason) const;

  std::filesystem::path keep_copy(const std::string& reason) const;

  std::optional<std::filesystem::path> newest(const std::string& reason) const;

  // Moves an entry into the working folder, which must have been put away.
  void bring_back(const std::filesystem::path& entry) const;

 private:
  std::filesystem::path new_entry(const std::string& reason) const;

  std::filesystem::path working_;
  std::filesystem::path shelf_;
};

}  // namespace dojo
