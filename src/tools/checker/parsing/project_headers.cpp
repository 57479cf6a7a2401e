#include "checker/parsing/project_headers.hpp"

#include <algorithm>
#include <iterator>

#include "support/files.hpp"
#include "support/includes.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

auto parts_shared_by(const fs::path& one, const fs::path& other) {
  return std::distance(one.begin(), std::ranges::mismatch(one, other).in1);
}

}  // namespace

void ProjectHeaders::search() {
  std::call_once(once_, [this] {
    for (const auto& root : roots_) {
      for (const auto& file : support::files_under(root)) {
        by_name_.emplace(file.filename(), root / file);
      }
    }
    has_searched_ = true;
  });
}

Flags ProjectHeaders::flags_for(const fs::path& file) const {
  Flags flags;
  std::set<fs::path> seen;
  if (has_searched_) {
    follow_includes(file, seen, flags);
  }
  return flags;
}

void ProjectHeaders::follow_includes(const fs::path& file, std::set<fs::path>& seen,
                                     Flags& flags) const {
  if (!seen.insert(fs::canonical(file)).second) {
    return;
  }
  for (const auto& [form, name] : support::includes_in(support::read_file(file))) {
    const bool is_quoted = form == support::Include::Form::quoted;
    std::error_code missing;
    if (is_quoted && fs::is_regular_file(file.parent_path() / name, missing)) {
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
fs::path ProjectHeaders::nearest(const fs::path& name, const fs::path& includer) const {
  fs::path best;
  const auto [first, last] = by_name_.equal_range(name.filename());
  for (auto entry = first; entry != last && name.has_extension(); ++entry) {
    const auto& header = entry->second;
    if (header.string().ends_with("/" + name.string()) &&
        parts_shared_by(header, includer) > parts_shared_by(best, includer)) {
      best = header;
    }
  }
  return best;
}

}  // namespace calisthenics
