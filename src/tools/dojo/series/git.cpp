#include "dojo/series/git.hpp"

namespace dojo {
namespace {

Words plain_git() {
  return {"git",
          "-c",
          "core.quotePath=false",
          "-c",
          "log.showRoot=true",
          "-c",
          "log.showSignature=false",
          "-c",
          "i18n.logOutputEncoding=UTF-8"};
}

}  // namespace

// A git hook sets these variables, and they would lead to its repository instead of the folder's.
support::Outcome try_git(const fs::path& folder, const Words& words, const fs::path& input) {
  return support::run({.words = plain_git() + words,
                       .folder = folder,
                       .environment = {{"GIT_DIR", ""}, {"GIT_WORK_TREE", ""}, {"LC_ALL", "C"}},
                       .input = input});
}

support::Outcome try_git_alone(const fs::path& folder, const Words& words, const fs::path& input) {
  return support::run({.words = plain_git() + words,
                       .folder = folder,
                       .environment = {{"GIT_CONFIG_NOSYSTEM", "1"},
                                       {"GIT_CEILING_DIRECTORIES", folder.parent_path()},
                                       {"HOME", ""},
                                       {"XDG_CONFIG_HOME", ""}},
                       .hidden_variables = {"GIT_"},
                       .input = input});
}

}  // namespace dojo
