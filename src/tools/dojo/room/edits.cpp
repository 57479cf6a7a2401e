#include "dojo/room/edits.hpp"

#include <regex>

#include "dojo/room/limits.hpp"

namespace room {
namespace {

void require_no_conflict(const std::string& path, const Edit& edit, const dojo::Code& files) {
  const auto present = files.contains(path) ? std::optional{files.at(path)} : std::nullopt;
  if (edit.base && edit.text != present &&
      edit.base != (present ? support::fingerprint(*present) : "")) {
    throw Refusal{409, "{} was changed in another browser", path};
  }
}

}  // namespace

// Only C++, so that nobody can plant a file that the host would read as settings. A folder has no
// dot and a file has one, so they cannot be confused. The workspace passes over CMakeFiles.
void require_own_name(const std::string& path) {
  static const std::regex plain{R"(([A-Za-z0-9][\w-]*/){0,4}[A-Za-z0-9][\w.+-]*)"};
  if (path.size() > limits::path_bytes || !std::regex_match(path, plain) || !dojo::is_code(path) ||
      support::contains(path, "CMakeFiles")) {
    throw Refusal{400,
                  "'{}' cannot be made or deleted: name a C++ file such as src/cell.hpp, in at "
                  "most {} letters, digits, - and _",
                  path.substr(0, limits::path_bytes), limits::path_bytes};
  }
}

void require_room_for(const dojo::Code& files) {
  const auto bytes = dojo::each(files, [](const auto& file) { return file.second; }).size();
  if (files.size() > limits::files || bytes > limits::work_bytes) {
    throw Refusal{413, "an exercise may have at most {} files, and {} KB in all", limits::files,
                  limits::work_bytes / limits::kilobyte};
  }
}

std::map<std::string, std::string> versions_of(const dojo::Code& files) {
  auto versions = files;
  for (auto& [path, text] : versions) {
    text = support::fingerprint(text);
  }
  return versions;
}

void apply_edits(const Edits& edits, const fs::path& folder) {
  auto files = dojo::files_in(folder);
  for (const auto& [path, edit] : edits) {
    if (!edit.text || !files.contains(path)) {
      require_own_name(path);
    }
    require_no_conflict(path, edit, files);
    if (edit.text) {
      files[path] = *edit.text;
    } else {
      files.erase(path);
    }
  }
  require_room_for(files);
  for (const auto& [path, edit] : edits) {
    if (edit.text) {
      support::write_file(folder / path, *edit.text);
      continue;
    }
    std::error_code in_use;
    for (auto gone = folder / path; gone != folder && fs::remove(gone, in_use);) {
      gone = gone.parent_path();
    }
  }
}

}  // namespace room
