// An entry is three files: NAME.hpp, NAME.pch and NAME.list, which stamps all that the entry rests
// on. Each appears whole or not at all, and the list comes last, so runs need no lock.
#include "checker/parsing/header_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <sstream>

#include "checker/parsing/unit.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries = 32;

fs::path part_of(fs::path entry, const char* extension) {
  return entry.replace_extension(extension);
}

// Paths to a project's own headers have no bearing on the standard library, so projects share
// entries.
Flags bearing_on_library(const Flags& flags) {
  Flags kept;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (flags[index] == "-iquote" || flags[index] == "-idirafter") {
      ++index;
    } else if (!flags[index].starts_with("-iquote") && !flags[index].starts_with("-idirafter") &&
               !flags[index].starts_with("--no-system-header-prefix=")) {
      kept.push_back(flags[index]);
    }
  }
  return kept;
}

fs::path entry_for(const std::string& source, const Flags& flags) {
  auto key = take(clang_getClangVersion()) + support::environment("CPATH") + '\n' +
             support::environment("CPLUS_INCLUDE_PATH") + '\n' + source;
  for (const auto& flag : flags) {
    key += flag + '\n';
  }
  return support::cache_folder("headers") / support::fingerprint(key);
}

std::string stamp_of(const fs::path& file) {
  std::error_code missing;
  return fmt::format("{}@{}", fs::file_size(file, missing),
                     fs::last_write_time(file, missing).time_since_epoch().count());
}

std::optional<PrecompiledHeader> load(const fs::path& entry) {
  const auto list = part_of(entry, ".list");
  if (!fs::exists(list)) {
    return std::nullopt;
  }
  PrecompiledHeader header{part_of(entry, ".pch"), {}};
  std::istringstream lines{support::read_file(list)};
  std::size_t rank = 0;
  for (std::string stamp, file; std::getline(lines >> rank >> stamp >> std::ws, file);) {
    if (stamp != stamp_of(file)) {
      return std::nullopt;
    }
    header.ranks.try_emplace(one_spelling_of(file), rank);
  }
  fs::last_write_time(list, fs::file_time_type::clock::now());
  return header.ranks.contains(one_spelling_of(header.file)) ? std::optional{header} : std::nullopt;
}

void remove_entry(const fs::path& entry) {
  for (const auto* extension : {".list", ".pch", ".hpp"}) {
    fs::remove(part_of(entry, extension));
  }
}

// Left by a run that was killed while it made an entry.
bool is_abandoned(const fs::directory_entry& file) {
  const auto is_part = file.path().extension() == ".pch" || file.path().extension() == ".hpp";
  std::error_code vanished;
  return !(is_part && fs::exists(part_of(file, ".list"))) &&
         file.last_write_time(vanished) < fs::file_time_type::clock::now() - std::chrono::hours{1};
}

void remove_least_used(const fs::path& folder) {
  std::multimap<fs::file_time_type, fs::path> lists;
  for (const auto& file : fs::directory_iterator{folder}) {
    if (file.path().extension() == ".list") {
      lists.emplace(file.last_write_time(), file.path());
    } else if (is_abandoned(file)) {
      fs::remove(file);
    }
  }
  for (; lists.size() > most_entries; lists.erase(lists.begin())) {
    remove_entry(lists.begin()->second);
  }
}

void build(const fs::path& entry, const std::string& source, Flags flags) {
  const std::string result = part_of(entry, ".pch");
  support::write_file(part_of(entry, ".hpp"), source);
  // Another run may write the same source again, and that must not spoil this result.
  flags.insert(flags.end(), {"-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"});
  const Unit unit{part_of(entry, ".hpp"), flags, Unit::Purpose::precompiling};
  if (unit.first_error() || clang_saveTranslationUnit(unit.handle(), result.c_str(), 0) != 0) {
    remove_entry(entry);
    return;
  }
  std::string list;
  for (const auto& inclusion : unit.inclusions()) {
    if (const auto name = take(clang_getFileName(inclusion.file)); inclusion.line > 0) {
      list += fmt::format("{} {} {}\n", inclusion.line, stamp_of(name), name);
    }
  }
  support::write_file(part_of(entry, ".list"),
                      fmt::format("{}0 {} {}\n", list, stamp_of(result), result));
  remove_least_used(entry.parent_path());
}

}  // namespace

std::string one_spelling_of(const std::string& file) {
  return fs::path{file}.lexically_normal();
}

bool CacheShare::admits(const std::string& entry) {
  const std::scoped_lock lock{mutex_};
  if (entries_.size() < most_entries) {
    entries_.insert(entry);
  }
  return entries_.contains(entry);
}

std::optional<PrecompiledHeader> precompiled(const std::vector<std::string>& headers,
                                             const Flags& flags, CacheShare& share) {
  if (headers.empty()) {
    return std::nullopt;
  }
  std::string source;
  for (const auto& header : headers) {
    source += "#include <" + header + ">\n";
  }
  const auto library_flags = bearing_on_library(flags);
  const auto entry = entry_for(source, library_flags);
  const bool may_build = share.admits(entry);
  if (auto header = load(entry); header || !may_build) {
    return header;
  }
  build(entry, source, library_flags);
  return load(entry);
}

void discard(const PrecompiledHeader& header) {
  remove_entry(header.file);
}

}  // namespace calisthenics
