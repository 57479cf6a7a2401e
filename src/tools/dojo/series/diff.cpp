#include "dojo/series/diff.hpp"

#include <sstream>

#include "dojo/series/git.hpp"

namespace dojo {
namespace {

bool strip(std::string& line, std::string_view prefix) {
  const bool has_prefix = line.starts_with(prefix);
  line.erase(0, has_prefix ? prefix.size() : 0);
  return has_prefix;
}

// git puts a name in quotes if it has odd characters, and a/ or b/ before it.
std::string file_named_in(std::string_view text) {
  if (text.starts_with('"')) {
    text = text.substr(1, text.size() - 2);
  }
  return std::string{text.substr(text.starts_with("a/") || text.starts_with("b/") ? 2 : 0)};
}

void read_heading(std::string line, FileDiff& diff) {
  if (strip(line, "new file")) {
    diff.note = "new";
  } else if (strip(line, "deleted file")) {
    diff.note = "deleted";
  } else if (strip(line, "rename from ")) {
    diff.note = "was " + file_named_in(line);
  } else if (strip(line, "rename to ")) {
    diff.file = file_named_in(line);
  }
}

void read_content(std::string line, FileDiff& diff, std::size_t& next_number) {
  if (line.ends_with('\r')) {
    line.pop_back();
  }
  if (line.starts_with("@@")) {
    std::istringstream{line.substr(line.find('+') + 1)} >> next_number;
    if (!diff.lines.empty()) {
      diff.lines.push_back({Mark::gap, "..."});
    }
  } else if (line.find_first_of(" +-") == 0) {
    const auto mark = static_cast<Mark>(line.front());
    diff.lines.push_back({mark, line.substr(1), mark == Mark::removed ? 0 : next_number++});
  }
}

Code not_in(const Code& other, const Code& code) {
  return only(code, [&](const std::string& file) {
    return is_inside(file) && (!other.contains(file) || other.at(file) != code.at(file));
  });
}

// For git fast-import.
std::string commit_of(const Code& code, std::string_view message) {
  auto text =
      fmt::format("commit refs/heads/all\ncommitter dojo <> 0 +0000\ndata {}\n{}\ndeleteall\n",
                  message.size(), message);
  for (const auto& [file, content] : code) {
    text += fmt::format("M 644 inline \"\\{:03o}\"\ndata {}\n{}\n",
                        fmt::join(std::vector<unsigned char>{file.begin(), file.end()}, "\\"),
                        content.size(), content);
  }
  return text;
}

}  // namespace

std::vector<FileDiff> read_patch(const std::string& patch) {
  std::vector<FileDiff> diffs;
  bool in_heading = true;
  std::size_t next_number = 0;
  std::istringstream in{patch};
  for (std::string line; std::getline(in, line);) {
    if (strip(line, "diff --git ")) {
      // The name comes twice, and may have spaces in it. A renaming puts it right below.
      diffs.push_back({.file = file_named_in(line.substr(0, line.size() / 2))});
      in_heading = true;
    } else if (!diffs.empty() && in_heading && !line.starts_with("@@")) {
      read_heading(line, diffs.back());
    } else if (!diffs.empty()) {
      in_heading = false;
      read_content(line, diffs.back(), next_number);
    }
  }
  return diffs;
}

Revision revision_between(const Code& before, const Code& after) {
  return {not_in(after, before), not_in(before, after)};
}

std::vector<std::vector<FileDiff>> diffs_in(const std::vector<Revision>& revisions) {
  std::string commits = commit_of({}, "before");
  for (const auto& [before, after] : revisions) {
    commits += commit_of(before, "before") + commit_of(after, "after");
  }
  const support::TemporaryFolder scratch;
  support::write_file(scratch / "commits", commits);
  support::Outcome outcome;
  for (const auto& words : {Words{"init", "--template="}, Words{"fast-import", "--quiet"},
                            Words{"log", "--reverse", "--grep=after", "--format=tformat:step",
                                  "--patch", "--find-renames", "--histogram", "all", "--"}}) {
    if (outcome = try_git_alone(scratch.path(), words, scratch / "commits"); !outcome.succeeded()) {
      throw support::Error{"git {} failed: {}", words.front(), support::trimmed(outcome.errors)};
    }
  }
  std::vector<std::vector<FileDiff>> diffs;
  const std::string_view log = outcome.output;
  for (std::size_t start = 0; start < log.size();) {
    const auto end = std::min(log.find("\nstep\n", start), log.size() - 1) + 1;
    diffs.push_back(read_patch(std::string{log.substr(start, end - start)}));
    start = end;
  }
  return diffs;
}

std::vector<FileDiff> diffs_between(const Code& before, const Code& after) {
  return diffs_in({revision_between(before, after)}).at(0);
}

Code patched(const Code& code, const fs::path& patch, const Words& excluded) {
  const support::TemporaryFolder scratch;
  write_code(code, scratch.path());
  Words words{"apply", "--whitespace=nowarn", patch};
  for (const auto& pattern : excluded) {
    words.push_back("--exclude=" + pattern);
  }
  if (const auto outcome = try_git_alone(scratch.path(), words); !outcome.succeeded()) {
    throw support::Error{"{} does not apply: {}", patch.filename().string(),
                         support::trimmed(outcome.errors)};
  }
  return files_in(scratch.path());
}

}  // namespace dojo
