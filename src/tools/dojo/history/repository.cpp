#include "dojo/history/repository.hpp"

#include <sstream>

#include "dojo/series/git.hpp"

namespace dojo {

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
  if (!outcome.succeeded()) {
    return std::nullopt;
  }
  return support::lines_of(outcome.output).front();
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

Words read_blobs(const fs::path& repository, const Words& ids) {
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "ids", joined(ids, "\n"));
  std::istringstream answer{
      git(repository, {"cat-file", "--batch=%(objectsize)"}, scratch / "ids")};
  Words blobs;
  for (std::size_t size = 0; answer >> size;) {
    answer.ignore().read(blobs.emplace_back(size, '\0').data(), static_cast<std::streamsize>(size));
  }
  if (blobs.size() != ids.size()) {
    throw support::Error{"{} lacks files of its history; try 'git fsck'", repository.string()};
  }
  return blobs;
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
