#pragma once

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

#include "checker/parsing/flags.hpp"
#include "support/files.hpp"
#include "support/includes.hpp"

namespace calisthenics {

// Finds the headers that no include path leads to, in whatever folder of the project they lie.
class ProjectHeaders {
 public:
  using Path = std::filesystem::path;

  // Searching a large project takes time, so it waits until a header is missed.
  void search(const std::set<Path>& roots) {
    std::call_once(once_, [&] {
      for (const auto& root : roots) {
        for (const auto& file : support::files_under(root)) {
          by_name_.emplace(file.filename(), root / file);
        }
      }
      has_searched_ = true;
    });
  }

  // These flags add places of last resort. There are none before the search.
  Flags flags_for(const Path& file) const {
    Flags flags;
    std::set<Path> seen;
    if (has_searched_) {
      follow_includes(file, seen, flags);
    }
    return flags;
  }

 private:
  void follow_includes(const Path& file, std::set<Path>& seen, Flags& flags) const {
    if (!seen.insert(canonical(file)).second) {
      return;
    }
    for (const auto& [form, name] : support::includes_in(support::read_file(file))) {
      const bool is_quoted = form == support::Include::Form::quoted;
      std::error_code missing;
      if (is_quoted && is_regular_file(file.parent_path() / name, missing)) {
        follow_includes(file.parent_path() / name, seen, flags);
      } else if (const auto header = nearest(name, file).string(); !header.empty()) {
        flags.push_back("-idirafter" + header.substr(0, header.size() - name.size()));
        if (is_quoted) {
          flags.push_back("--no-system-header-prefix=" + name);
        }
        follow_includes(header, seen, flags);
      }
    }
  }

  // A name without an extension is the standard library's, though a built program may share it.
  Path nearest(const Path& name, const Path& includer) const {
    const auto closeness = [&](const Path& header) {
      return std::distance(header.begin(), std::ranges::mismatch(header, includer).in1);
    };
    Path best;
    const auto [first, last] = by_name_.equal_range(name.filename());
    for (auto entry = first; entry != last && name.has_extension(); ++entry) {
      const auto& header = entry->second;
      if (header.string().ends_with("/" + name.string()) && closeness(header) > closeness(best)) {
        best = header;
      }
    }
    return best;
  }

  std::once_flag once_;
  std::atomic<bool> has_searched_ = false;
  std::multimap<Path, Path> by_name_;
};

}  // namespace calisthenics
