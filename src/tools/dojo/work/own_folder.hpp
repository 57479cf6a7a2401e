#pragma once

#include "dojo/work/work.hpp"

namespace dojo {

// A kata that is judged where it lies. Nothing is written in it, and only its steps are ours.
class OwnFolder : public Work {
 public:
  // Throws Error if it is no folder, or too large, or holds no C++.
  OwnFolder(const Workspace& workspace, const fs::path& folder);

  fs::path folder() const override { return folder_; }
  bool is_started() const override { return true; }
  Code start_files() const override;
  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override;
  std::string briefing() const override;

 private:
  fs::path folder_;
};

}  // namespace dojo
