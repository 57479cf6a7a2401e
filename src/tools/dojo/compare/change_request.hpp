#pragma once

#include <filesystem>
#include <string>

#include "dojo/compare/changes.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

// One of the changes, dealt to a copy of a learner's own design in WORKSPACE/CHANGE.
class ChangeRequest {
 public:
  ChangeRequest(Workspace workspace, const std::string& name);

  static bool is_one(const std::string& name);

  std::filesystem::path folder() const { return workspace_.folder_of(change_.name); }

  // The original stays as it is, and an earlier copy is archived. Says what to do next.
  std::string deal(const std::filesystem::path& original) const;

  // Throws Error, which says how to make one, if there is no copy.
  void require_copy() const { original_code(); }

  Verdict check(const Code& code, const std::string& event = "") const;

  // The learner's files and lines beside those of our designs, with where their patches are.
  std::string price_list() const;

 private:
  std::filesystem::path original_file() const;
  Code original_code() const;

  Workspace workspace_;
  Change change_;
};

}  // namespace dojo
