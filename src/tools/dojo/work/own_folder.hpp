#pragma once

#include "dojo/work/work.hpp"

namespace dojo {

// A kata that is judged where it lies. Nothing is written in it, and only its steps are ours.
class OwnFolder : public Work {
 public:
  // Throws Error if it is no folder, or too large, or holds no C++.
  OwnFolder(const Workspace& workspace, const fs::path& folder)
      : Work{outside(found(folder), workspace), brief_for(found(folder))}, folder_{found(folder)} {
    if (only(kata_in(folder_), is_code).empty()) {
      throw support::Error{"there is no C++ in {}", folder.string()};
    }
  }

  fs::path folder() const override { return folder_; }
  bool is_started() const override { return true; }

  Code start_files() const override {
    throw support::Error{"{} is your own folder, and the dojo changes nothing in it",
                         shown(folder_)};
  }

  Judgement judge(const Bench& bench, const Code& code, const Words& /*rules*/) const override {
    return dojo::judge(bench, code, Standard{});
  }

  std::string briefing() const override {
    return fmt::format("Your kata is in {}. The dojo writes nothing there.\n", shown(folder_));
  }

 private:
  static fs::path found(const fs::path& folder) {
    if (std::error_code missing; !fs::is_directory(folder, missing)) {
      throw support::Error{"'{}' is not a folder", folder.string()};
    }
    return fs::canonical(folder);
  }

  // Steps must not be written in the folder, even if the workspace is there.
  static Workspace outside(const fs::path& folder, const Workspace& workspace) {
    if (*fs::weakly_canonical(workspace.root()).lexically_relative(folder).begin() == "..") {
      return workspace;
    }
    const fs::path state = support::environment("XDG_STATE_HOME");
    const fs::path home = support::environment("HOME");
    return Workspace{(state.empty() ? home / ".local/state" : state) / "life-kata"};
  }

  static Brief brief_for(const fs::path& folder) {
    return {.name = fmt::format("{}@{}", support::replaced(folder.filename(), ".", "_"),
                                support::fingerprint(folder.string()).substr(0, 8)),
            .writes = Writes::both,
            .is_own_folder = true};
  }

  fs::path folder_;
};

}  // namespace dojo
