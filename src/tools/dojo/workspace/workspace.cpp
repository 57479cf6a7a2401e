#include "dojo/workspace/workspace.hpp"

#include "dojo/series/journal.hpp"
#include "dojo/workspace/transfers.hpp"
#include "support/file_lock.hpp"

namespace dojo {

Workspace::Workspace(const fs::path& root)
    : root_{(fs::absolute(root) / "").lexically_normal().parent_path()} {}

Workspace Workspace::chosen_by_user() {
  const auto chosen = support::environment("DOJO_WORKSPACE");
  Workspace workspace{chosen.empty() ? "workspace" : chosen};
  if (has_unfinished_transfers(workspace.notes())) {
    workspace.exclusively([] {});
  }
  return workspace;
}

bool Workspace::has_started(const std::string& name) const {
  std::error_code missing;
  return std::ranges::any_of(fs::directory_iterator{folder_of(name), missing},
                             [](const auto& entry) {
                               return !entry.path().filename().string().starts_with('.') &&
                                      !(entry.is_directory() && fs::is_empty(entry.path()));
                             });
}

std::string Workspace::retire_journal(const std::string& name) const {
  const auto file = journal_file(name);
  if (Journal{file}.is_blank()) {
    fs::remove(file);
  }
  std::string retired;
  for (int number = 1; fs::exists(file); ++number) {
    retired = fmt::format("{}-{}", name, number);
    if (!fs::exists(journal_file(retired))) {
      Ledger{file}.rename_to(journal_file(retired));
    }
  }
  return retired;
}

Words Workspace::names_with_steps() const {
  std::multimap<fs::file_time_type, std::string> by_time;
  for (auto file : support::files_under(notes() / "steps")) {
    if (file.extension() == ".steps" && !Journal{notes() / "steps" / file}.is_blank()) {
      const auto time = fs::last_write_time(notes() / "steps" / file);
      by_time.emplace(time, file.replace_extension());
    }
  }
  return mapped(by_time, [](const auto& entry) { return entry.second; });
}

void Workspace::add_missing(const std::string& name, const Code& files) const {
  const auto missing = only(files, [&](const std::string& file) {
    return !fs::exists(fs::symlink_status(folder_of(name) / file));
  });
  if (missing.empty()) {
    return;
  }
  exclusively([&] {
    const auto staging = notes() / "staging";
    write_code(missing, staging);
    carry_out({{staging, fs::weakly_canonical(folder_of(name))}}, notes());
  });
}

void Workspace::exclusively(const std::function<void()>& change) const {
  const support::FileLock lock{notes() / "lock"};
  finish_transfers(notes());
  fs::remove_all(notes() / "staging");
  change();
}

Code furnishings() {
  return overlaid(learners_kit(), editor_settings({"src", "."}));
}

Code editor_settings(const Words& folders) {
  auto flags = Words{"-xc++", "-std=c++20", "-Wall", "-Wextra"} + googletest_flags();
  for (const auto& folder : folders) {
    flags.push_back("-I" + folder);
  }
  return {{"compile_flags.txt", fmt::format("{}\n", fmt::join(flags, "\n"))}};
}

std::string shown(const fs::path& path) {
  const auto relative = path.lexically_relative(fs::current_path());
  return support::printable(
      (relative.empty() || *relative.begin() == ".." ? path : relative).string());
}

}  // namespace dojo
