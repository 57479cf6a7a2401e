#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "checker/stages.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

bool is_source(const fs::path& file) {
  static const std::set<std::string> headers{".hpp", ".h",   ".hh",  ".hxx", ".h++",
                                             ".ipp", ".tpp", ".inl", ".tcc"};
  return is_implementation(file) || headers.contains(file.extension());
}

using Globs = std::vector<std::string>;

// Only `**` reaches across folders, and `**/` may also stand for none.
bool matches(const std::string& glob, const fs::path& path) {
  const int options = support::contains(glob, "**") ? 0 : FNM_PATHNAME;
  return fnmatch(glob.c_str(), path.c_str(), options) == 0 ||
         (support::contains(glob, "**/") && matches(support::replaced(glob, "**/", ""), path));
}

// The path ends with what the glob describes.
bool matches_end(const std::string& glob, const fs::path& path) {
  const auto text = (glob.starts_with('/') ? fs::absolute(path).lexically_normal() : path).string();
  for (auto slash = text.find('/'); slash != std::string::npos; slash = text.find('/', slash + 1)) {
    if (matches(glob, text.substr(slash + 1))) {
      return true;
    }
  }
  return matches(glob, text);
}

// The folders above an absolute path that was given are not the project's.
bool is_excluded(const fs::path& file, const fs::path& given, const Globs& globs) {
  const auto shortest = given.is_absolute() && given != file ? given.string().size() : 1;
  for (auto path = file;
       path.has_relative_path() && path.string().size() >= shortest && path != ".";
       path = path.parent_path()) {
    const auto matches_it = [&](const std::string& glob) {
      const auto plain = fs::path{glob}.lexically_normal();
      return matches_end(plain.has_filename() ? plain : plain.parent_path(), path);
    };
    if (std::ranges::any_of(globs, matches_it)) {
      return true;
    }
  }
  return false;
}

// The repository, or else the folder that we are in, or else the one that was named.
fs::path project_around(const fs::path& given) {
  const auto real_path = fs::canonical(given);
  if (auto repository = folder_holding(".git", real_path); !repository.empty()) {
    return repository;
  }
  const auto folder = fs::is_directory(real_path) ? real_path : real_path.parent_path();
  if (given.is_relative() && *given.lexically_normal().begin() != "..") {
    return fs::current_path();
  }
  return folder.filename() == "src" ? folder.parent_path() : folder;
}

std::string add_file(const fs::path& file, Selection& selection) {
  const auto name = file.string();
  return selection.names
      .try_emplace(fs::canonical(file), name.substr(name.starts_with("./") ? 2 : 0))
      .first->first;
}

void add_folder(const fs::path& folder, const Globs& excluded, Selection& selection) {
  auto files = support::files_under(folder);
  std::erase_if(files, [](const fs::path& file) { return !is_source(file); });
  if (files.empty()) {
    throw support::Error{"there are no C++ sources in {}", folder.string()};
  }
  std::erase_if(files,
                [&](const auto& file) { return is_excluded(folder / file, folder, excluded); });
  std::ranges::sort(files, {}, [](const fs::path& file) {
    return std::pair{support::lower_case(file.string()), file.string()};
  });
  for (const auto& file : files) {
    const auto path = folder / file;
    if (const auto theirs = support::other_peoples_folder(file); !theirs.empty()) {
      selection.left_out.insert((folder / theirs).lexically_normal());
    } else {
      selection.folders[fs::canonical(path.parent_path())].push_back(add_file(path, selection));
    }
  }
}

}  // namespace

Selection select(const std::vector<std::string>& paths, const Globs& excluded) {
  Selection selection;
  for (const auto& path : paths) {
    std::error_code failure;
    const auto status = fs::status(path, failure);
    if (fs::is_directory(status)) {
      add_folder(path, excluded, selection);
    } else if (!fs::is_regular_file(status)) {
      throw support::Error{"cannot check {}: {}", path,
                           failure ? failure.message() : "it is neither a file nor a folder"};
    } else if (!is_excluded(path, path, excluded)) {
      add_file(path, selection);
    }
    selection.projects.insert(project_around(path));
  }
  for (const auto& path : paths) {
    std::erase_if(selection.left_out,
                  [&](const auto& theirs) { return fs::equivalent(theirs, path); });
  }
  if (selection.names.empty() && !selection.left_out.empty()) {
    throw support::Error{"there is only other people's code here; to check it, name {}",
                         *selection.left_out.begin()};
  }
  if (selection.names.empty()) {
    throw support::Error{"--exclude leaves no file to check"};
  }
  return selection;
}

fs::path folder_holding(const char* name, const fs::path& path) {
  std::error_code unreadable;
  for (auto folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / name, unreadable)) {
      return folder;
    }
  }
  return {};
}

}  // namespace calisthenics
