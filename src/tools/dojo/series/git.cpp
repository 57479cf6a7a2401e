#include "dojo/series/git.hpp"

namespace dojo {
namespace {

Words plain_git() {
  Words words{"git"};
  for (const auto* setting : {"core.quotePath=false", "log.showRoot=true",
                              "log.showSignature=false", "i18n.logOutputEncoding=UTF-8"}) {
    words = words + Words{"-c", setting};
  }
  return words;
}

}  // namespace

// A git hook sets these variables, and they would lead to its repository instead of the folder's.
support::Outcome try_git(const std::filesystem::path& folder, const Words& words,
                         const std::filesystem::path& input) {
  return support::run({.words = plain_git() + words,
                       .folder = folder,
                       .environment = {{"GIT_DIR", ""}, {"GIT_WORK_TREE", ""}, {"LC_ALL", "C"}},
                       .input = input});
}

support::Outcome try_git_alone(const std::filesystem::path& folder, const Words& words,
                               const std::filesystem::path& input) {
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
