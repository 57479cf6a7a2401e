#include <fmt/format.h>

#include <chrono>
#include <sstream>

#include "checker/parsing/precompiled.hpp"
#include "support/cache.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

constexpr support::Cache header_cache{"headers", 32, std::chrono::hours{0}};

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

// A precompiled header names its source by path, so a cache that has moved needs a new one.
std::string key_for(const std::string& source, const Flags& flags) {
  auto key = support::cache_folder(header_cache.name).string() + take(clang_getClangVersion()) +
             support::environment("CPATH") + '\n' + support::environment("CPLUS_INCLUDE_PATH") +
             '\n' + source;
  for (const auto& flag : flags) {
    key += flag + '\n';
  }
  return key;
}

// An entry's text gives each of its files after that file's rank.
std::optional<PrecompiledHeader> load(const std::string& key) {
  const auto list = header_cache.recall(key);
  if (!list) {
    return std::nullopt;
  }
  PrecompiledHeader header{header_cache.file_for(key, ".pch"), {}};
  std::istringstream lines{*list};
  std::size_t rank = 0;
  for (std::string file; std::getline(lines >> rank >> std::ws, file);) {
    header.ranks.try_emplace(one_spelling_of(file), rank);
  }
  return header;
}

void build(const std::string& key, const std::string& source, Flags flags) {
  const auto header = header_cache.file_for(key, ".hpp");
  const auto result = header_cache.file_for(key, ".pch");
  support::write_file(header, source);
  // Another run may write the same source again, and that must not spoil this result.
  flags.insert(flags.end(), {"-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"});
  const Unit unit{header, flags,
                  unsigned{CXTranslationUnit_Incomplete} | CXTranslationUnit_ForSerialization};
  if (unit.first_error() || clang_saveTranslationUnit(unit.handle(), result.c_str(), 0) != 0) {
    fs::remove(header);
    return;
  }
  std::string list;
  std::vector<fs::path> files{result};
  for (const auto& inclusion : unit.inclusions()) {
    if (const auto name = take(clang_getFileName(inclusion.file)); inclusion.line > 0) {
      list += fmt::format("{} {}\n", inclusion.line, name);
      files.emplace_back(name);
    }
  }
  header_cache.remember(key, list, files);
}

}  // namespace

std::string one_spelling_of(const std::string& file) {
  return fs::path{file}.lexically_normal();
}

bool CacheShare::admits(const std::string& entry) {
  const std::scoped_lock lock{mutex_};
  if (entries_.size() < header_cache.most_entries) {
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
  const auto key = key_for(source, library_flags);
  const bool may_build = share.admits(key);
  if (auto header = load(key); header || !may_build) {
    return header;
  }
  build(key, source, library_flags);
  return load(key);
}

}  // namespace calisthenics
