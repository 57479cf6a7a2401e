#include "checker/parsing/project_headers.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

struct Include {
  std::string name;
  bool is_quoted;
};

std::vector<Include> includes_in(const std::string& text) {
  std::vector<Include> includes;
  for (auto line : support::lines_of(text)) {
    line = support::trimmed(line);
    const auto opening = line.find_first_of("\"<");
    if (line.starts_with('#') && support::trimmed(line.substr(1)).starts_with("include") &&
        opening != std::string_view::npos) {
      const auto rest = line.substr(opening + 1);
      includes.push_back(
          {std::string{rest.substr(0, rest.find_first_of("\">"))}, line[opening] == '"'});
    }
  }
  return includes;
}

auto parts_shared_by(const fs::path& one, const fs::path& other) {
  return std::distance(one.begin(),
                       std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first);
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
  std::vector<fs::path> files{file};
  for (std::size_t next = 0; has_searched_ && next < files.size(); ++next) {
    const auto includer = files[next];
    for (const auto& [name, is_quoted] : includes_in(support::read_file(includer))) {
      std::error_code missing;
      const auto beside = is_quoted ? fs::canonical(includer.parent_path() / name, missing) : "";
      const auto header = fs::is_regular_file(beside, missing) ? beside : nearest(name, includer);
      if (header != beside && !header.empty()) {
        const auto path = header.string();
        flags.push_back("-idirafter" + path.substr(0, path.size() - name.size()));
        flags.push_back(is_quoted ? "--no-system-header-prefix=" + name : "");
      }
      if (!header.empty() && std::ranges::count(files, header) == 0) {
        files.push_back(header);
      }
    }
  }
  std::erase(flags, "");
  return flags;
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
