#include "dojo/workshop/archive.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <vector>

namespace dojo {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (fs::exists(folder)) {
    entries.assign(fs::directory_iterator{folder}, fs::directory_iterator{});
  }
  std::erase_if(entries,
                [](const fs::path& entry) { return entry.filename().string().starts_with('.'); });
  return entries;
}

void move_entries(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  for (const auto& entry : visible_entries(from)) {
    fs::rename(entry, to / entry.filename());
  }
}

int number_of(const fs::path& entry) {
  const auto name = entry.filename().string();
  int number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return number;
}

}  // namespace

Archive::Archive(const Workspace& workspace, const std::string& name)
    : working_{workspace.folder_of(name)}, shelf_{workspace.notes() / "archive" / name} {}

fs::path Archive::put_away(const std::string& reason) const {
  auto entry = new_entry(reason);
  move_entries(working_, entry);
  return entry;
}

fs::path Archive::keep_copy(const std::string& reason) const {
  auto entry = new_entry(reason);
  overlay(working_, entry);
  return entry;
}

std::optional<fs::path> Archive::newest(const std::string& reason) const {
  auto entries = visible_entries(shelf_);
  std::erase_if(entries,
                [&](const fs::path& entry) { return !entry.string().ends_with('-' + reason); });
  return entries.empty() ? std::nullopt : std::optional{std::ranges::max(entries, {}, number_of)};
}

void Archive::bring_back(const fs::path& entry) const {
  move_entries(entry, working_);
  fs::remove_all(entry);
}

fs::path Archive::new_entry(const std::string& reason) const {
  const auto entries = visible_entries(shelf_);
  const int last = entries.empty() ? 0 : number_of(std::ranges::max(entries, {}, number_of));
  return shelf_ / fmt::format("{:03}-{}", last + 1, reason);
}

}  // namespace dojo
