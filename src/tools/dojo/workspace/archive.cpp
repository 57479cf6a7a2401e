#include "dojo/workspace/archive.hpp"

#include <charconv>

#include "dojo/workspace/transfers.hpp"

namespace dojo {
namespace {

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::vector<fs::path> entries;
  if (fs::exists(folder)) {
    entries.assign(fs::directory_iterator{folder}, fs::directory_iterator{});
  }
  return only(entries, [](auto& entry) { return !entry.filename().string().starts_with('.'); });
}

Transfers everything(const fs::path& from, const fs::path& to) {
  return mapped(visible_entries(from), [&](auto& it) { return Transfer{it, to / it.filename()}; });
}

int number_of(const fs::path& entry) {
  const auto name = entry.filename().string();
  int number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return number;
}

std::vector<fs::path> with_reason(const std::vector<fs::path>& entries, const std::string& reason) {
  return only(entries, [&](auto& entry) { return entry.string().ends_with('-' + reason); });
}

}  // namespace

Archive::Archive(Workspace workspace, const std::string& name)
    : workspace_{std::move(workspace)},
      working_{workspace_.folder_of(name)},
      shelf_{workspace_.notes() / "archive" / name},
      staging_{workspace_.notes() / "staging"} {}

fs::path Archive::put_away(const std::string& reason, const Code& instead) const {
  fs::path entry;
  workspace_.exclusively([&] {
    entry = new_entry(reason);
    write_code(instead, staging_);
    carry_out(everything(working_, entry) + everything(staging_, working_), workspace_.notes());
  });
  return entry;
}

// A file that changes is moved into the entry and not copied, so a save that lands meanwhile is
// either in the entry or still in the working folder.
fs::path Archive::change_code(const std::string& reason, const Code& wanted) const {
  fs::path entry;
  workspace_.exclusively([&] {
    entry = new_entry(reason);
    const auto present = kata_in(working_);
    const auto changing = differences(present, wanted);
    const auto changes = [&](const auto& file) { return is_among(changing, file); };
    write_code(only(files_in(working_), std::not_fn(changes)), staging_ / "copy");
    write_code(only(wanted, changes), staging_ / "wanted");
    Transfers transfers{{staging_ / "copy", entry}};
    for (const auto& file : changing) {
      if (!wanted.contains(file) && fs::is_symlink(working_ / file)) {
        support::write_file(staging_ / "copy" / file, present.at(file));
        transfers.push_back({working_ / file, entry / ".links" / file});
        continue;
      }
      const auto real = fs::weakly_canonical(working_ / file);
      transfers.push_back({real, entry / file});
      transfers.push_back({staging_ / "wanted" / file, real});
    }
    carry_out(transfers, workspace_.notes());
  });
  return entry;
}

std::optional<fs::path> Archive::bring_back(const std::string& reason) const {
  std::optional<fs::path> since;
  workspace_.exclusively([&] {
    if (const auto candidates = with_reason(entries(), reason); !candidates.empty()) {
      since = new_entry("undone");
      const Transfer back{candidates.back(), fs::weakly_canonical(working_)};
      write_code(files_in(back.from), staging_);
      const Transfer copy{staging_, shelf_ / fmt::format("{:03}-copy", number_of(back.from))};
      carry_out(everything(working_, *since) + Transfers{copy, back}, workspace_.notes());
    }
  });
  return since;
}

fs::path Archive::keep(const std::string& reason, const Code& files) const {
  fs::path entry;
  workspace_.exclusively([&] {
    const auto alike = with_reason(entries(), reason);
    const auto same = std::ranges::find(alike, files, files_in);
    entry = same == alike.end() ? new_entry(reason) : *same;
    write_code(files, entry);
  });
  return entry;
}

std::vector<fs::path> Archive::entries() const {
  auto all = visible_entries(shelf_);
  std::ranges::sort(all, {}, number_of);
  return all;
}

fs::path Archive::new_entry(const std::string& reason) const {
  const auto all = entries();
  return shelf_ / fmt::format("{:03}-{}", all.empty() ? 1 : number_of(all.back()) + 1, reason);
}

}  // namespace dojo
