#include "dojo/workshop/workspace.hpp"

#include <algorithm>

#include "support/environment.hpp"
#include "support/files.hpp"

namespace dojo {

namespace fs = std::filesystem;

namespace {

void copy_if_missing(const fs::path& from, const fs::path& to) {
  if (!fs::exists(fs::symlink_status(to))) {
    support::write_file(to, support::read_file(from));
  }
}

}  // namespace

Workspace::Workspace(const fs::path& root) : root_{fs::absolute(root).lexically_normal()} {}

Workspace Workspace::chosen_by_user() {
  const auto chosen = support::environment("DOJO_WORKSPACE");
  return Workspace{chosen.empty() ? "workspace" : chosen};
}

bool Workspace::has_started(const Exercise& exercise) const {
  return !support::files_under(folder_of(exercise.name)).empty();
}

void Workspace::start(const Exercise& exercise) const {
  const auto folder = folder_of(exercise.name);
  const bool is_new = !has_started(exercise);
  for (const auto& file : support::files_under(exercise.folder / "start")) {
    if (is_new || is_given(exercise, file) || file == "CMakeLists.txt") {
      copy_if_missing(exercise.folder / "start" / file, folder / file);
    }
  }
  for (const auto& file : support::files_under(katas_folder() / "kit")) {
    copy_if_missing(katas_folder() / "kit" / file, folder / "kit" / file);
  }
  copy_if_missing(exercise.folder / "README.md", folder / "README.md");
}

bool is_given(const Exercise& exercise, const fs::path& file) {
  return file != "CMakeLists.txt" && std::ranges::count(exercise.edit, file.string()) == 0;
}

void overlay(const fs::path& from, const fs::path& to) {
  for (const auto& file : support::files_under(from)) {
    support::write_file(to / file, support::read_file(from / file));
  }
}

std::string shown(const fs::path& path) {
  const auto relative = path.lexically_relative(fs::current_path());
  return (relative.empty() || *relative.begin() == ".." ? path : relative).string();
}

}  // namespace dojo
