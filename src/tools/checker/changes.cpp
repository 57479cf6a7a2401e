#include <algorithm>
#include <limits>
#include <sstream>

#include "checker/stages.hpp"
#include "support/error.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

// A hook sets GIT_DIR, and the user's settings must not reshape what we read.
std::string ask_git(const fs::path& root, std::vector<std::string> words) {
  words.insert(words.begin(), {"git", "--literal-pathspecs"});
  const auto outcome = support::run(
      {.words = words,
       .folder = root,
       .environment = {{"GIT_DIR", ""}, {"GIT_WORK_TREE", ""}, {"GIT_DIFF_OPTS", ""}}});
  if (!outcome.succeeded()) {
    throw support::Error{"git says, in {}: {}", root.string(), support::trimmed(outcome.errors)};
  }
  return outcome.output;
}

std::string commit_named(const std::string& revision, const fs::path& root) try {
  return std::string{support::trimmed(
      ask_git(root, {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"}))};
} catch (const support::Error& error) {
  throw support::Error{"cannot find the revision '{}'; {}", revision, error.what()};
}

// Each hunk starts as "@@ -7,2 +9,3 @@", where a count of one is left out.
std::vector<LineRange> ranges_in(const std::string& patch) {
  std::vector<LineRange> ranges;
  std::istringstream lines{patch};
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("@@ ")) {
      std::istringstream numbers{line.substr(line.find('+') + 1)};
      auto& range = ranges.emplace_back(LineRange{0, 1});
      if ((numbers >> range.first).get() == ',') {
        numbers >> range.count;
      }
    }
  }
  return ranges;
}

void add_changes(const fs::path& root, const std::string& commit, const Selection& selection,
                 Changes& changes) {
  std::istringstream changed{ask_git(root, {"diff", "--name-status", "-z", "-M", commit, "--"})};
  for (std::string status, before; getline(getline(changed, status, '\0'), before, '\0');) {
    auto now = before;
    if (status.starts_with('R')) {
      getline(changed, now, '\0');
    }
    if (selection.names.contains(root / now)) {
      changes[selection.name_of(root / now)] = ranges_in(ask_git(
          root, {"diff", "-U0", "--inter-hunk-context=0", "-M", "--text", "--ignore-cr-at-eol",
                 "--no-color", "--no-ext-diff", "--no-textconv", commit, "--", before, now}));
    }
  }
  std::istringstream untracked{ask_git(root, {"ls-files", "-z", "--others", "--exclude-standard"})};
  for (std::string file; getline(untracked, file, '\0');) {
    changes[selection.name_of(root / file)] = {{1, std::numeric_limits<unsigned>::max()}};
  }
}

}  // namespace

Changes changes_since(const std::string& revision, const Selection& selection) {
  Changes changes;
  for (const auto& project : selection.projects) {
    if (folder_holding(".git", project).empty()) {
      throw support::Error{"--since needs a git repository, and {} is in none", project.string()};
    }
    add_changes(project, commit_named(revision, project), selection, changes);
  }
  return changes;
}

void keep_only(const Changes& changes, Report& report) {
  const auto is_old = [&](const auto& item) {
    const auto holds_it = [line = item.place.line](LineRange range) {
      return line >= range.first && line - range.first < range.count;
    };
    const auto file = changes.find(item.place.file);
    return file == changes.end() || std::ranges::none_of(file->second, holds_it);
  };
  std::erase_if(report.findings, is_old);
  std::erase_if(report.notes, is_old);
  std::erase_if(report.waivers, is_old);
  std::erase_if(report.remarks, is_old);
  std::erase_if(report.failures, [&](const Failure& one) { return !changes.contains(one.file); });
}

}  // namespace calisthenics
