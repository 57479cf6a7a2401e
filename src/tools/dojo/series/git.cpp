#include "dojo/series/git.hpp"

#include <sstream>

namespace dojo {
namespace {

Words plain_git() {
  return Words{"git", "-c", "core.quotePath=false", "-c", "i18n.logOutputEncoding=UTF-8"} +
         Words{"-c", "log.showRoot=true", "-c", "log.showSignature=false"};
}

// A git hook sets these variables, and they would lead to its repository instead of the folder's.
support::Outcome try_git(const fs::path& folder, const Words& words,
                         const fs::path& input = "/dev/null") {
  return support::run({.words = plain_git() + words,
                       .folder = folder,
                       .environment = {{"GIT_DIR", ""}, {"GIT_WORK_TREE", ""}, {"LC_ALL", "C"}},
                       .input = input});
}

}  // namespace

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

std::string git(const fs::path& repository, const Words& words, const fs::path& input) {
  const auto outcome = try_git(repository, words, input);
  if (!outcome.succeeded()) {
    throw support::Error{"git {} failed in {}: {}", words.front(), repository.string(),
                         support::trimmed(outcome.errors)};
  }
  return outcome.output;
}

std::optional<fs::path> repository_around(const fs::path& folder) {
  const auto outcome = try_git(folder, {"rev-parse", "--show-toplevel", "--verify", "HEAD"});
  return outcome.succeeded() ? std::optional<fs::path>{support::lines_of(outcome.output).front()}
                             : std::nullopt;
}

void require_trust_in(const fs::path& folder) {
  const auto outcome = try_git(folder, {"rev-parse", "--git-dir"});
  if (!outcome.succeeded() && !support::contains(outcome.errors, "not a git repository")) {
    throw support::Error{"git will not read the history in {}:\n{}", folder.string(),
                         support::trimmed(outcome.errors)};
  }
}

bool is_shallow(const fs::path& repository) {
  return git(repository, {"rev-parse", "--is-shallow-repository"}).starts_with("true");
}

Code read_blobs(const fs::path& repository, Code files) {
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "ids", each(files, [](auto& file) { return file.second + '\n'; }));
  std::istringstream answer{
      git(repository, {"cat-file", "--batch=%(objectsize)"}, scratch / "ids")};
  for (auto& [file, content] : files) {
    std::size_t size = 0;
    if (!(answer >> size)) {
      throw support::Error{"{} lacks files of its history; try 'git fsck'", repository.string()};
    }
    content.assign(size, '\0');
    answer.ignore().read(content.data(), static_cast<std::streamsize>(size));
  }
  return files;
}

Words records_in(const std::string& text) {
  Words records;
  std::istringstream in{text};
  for (std::string record; std::getline(in, record, '\0');) {
    records.push_back(record);
  }
  return records;
}

}  // namespace dojo
