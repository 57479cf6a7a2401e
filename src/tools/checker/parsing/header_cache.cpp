#include "checker/parsing/header_cache.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <sstream>

#include "support/cache.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

constexpr support::Cache header_cache{"headers", 32, std::chrono::hours{0}};

struct PrecompiledHeader {
  std::string file;
  // For each file in it, which of the headers brought it in, counting from 1.
  std::map<std::string, std::size_t> ranks;
};

// The key to `ranks`. Clang tidies a name such as a//b when it precompiles, but not before.
std::string one_spelling_of(const std::string& file) {
  return fs::path{file}.lexically_normal();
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

// A precompiled header names its source by path, so a cache that has moved needs a new one.
std::string key_for(const std::string& source, const Flags& flags) {
  return fmt::format("{}{}{}\n{}\n{}{}\n", support::cache_folder(header_cache.name).string(),
                     take(clang_getClangVersion()), support::environment("CPATH"),
                     support::environment("CPLUS_INCLUDE_PATH"), source, fmt::join(flags, "\n"));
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

// A class must be complete to be of much use; for anything else its first declaration will do.
CXCursor needed_part_of(CXCursor declaration) {
  const auto definition = clang_getCursorDefinition(declaration);
  return is_class(definition) ? definition : clang_getCanonicalCursor(declaration);
}

bool is_used_too_early(const Node& node, const StandardIncludes& includes,
                       const PrecompiledHeader& header) {
  if (!node.is(CXCursor_TypeRef, CXCursor_TemplateRef, CXCursor_DeclRefExpr, CXCursor_MemberRefExpr,
               CXCursor_CallExpr, CXCursor_OverloadedDeclRef)) {
    return false;
  }
  const auto comes_later = [&](CXCursor meaning) {
    auto* const home = expansion_spot(clang_getCursorLocation(needed_part_of(meaning))).file;
    const auto rank = header.ranks.find(one_spelling_of(take(clang_getFileName(home))));
    if (rank == header.ranks.end()) {
      return false;
    }
    const auto available = includes.available.find(real_path_of(node.spot().file));
    return available != includes.available.end() && rank->second > available->second;
  };
  const auto meanings = meanings_of(node.cursor);
  return !meanings.empty() && std::ranges::all_of(meanings, comes_later);
}

}  // namespace

bool HeaderCache::admits(const std::string& entry) {
  const std::scoped_lock lock{mutex_};
  if (entries_.size() < header_cache.most_entries) {
    entries_.insert(entry);
  }
  return entries_.contains(entry);
}

std::optional<ParsedFile> HeaderCache::parse(const std::string& file, Flags flags,
                                             const std::set<std::string>& checked) try {
  const auto includes = standard_includes_of(file, flags);
  if (includes.headers.empty()) {
    return std::nullopt;
  }
  const auto source = fmt::format("#include <{}>\n", fmt::join(includes.headers, ">\n#include <"));
  const auto key = key_for(source, bearing_on_library(flags));
  auto header = load(key);
  if (admits(key) && !header) {
    build(key, source, bearing_on_library(flags));
    header = load(key);
  }
  if (!header) {
    return std::nullopt;
  }
  // The cache has validated it. Clang would also demand a preprocessing record, which is slow to
  // load.
  flags.insert(flags.end(), {"-include-pch", header->file, "-Xclang", "-fno-validate-pch"});
  ParsedFile parsed{file, flags, checked};
  const auto& error = parsed.unit.first_error();
  if (error && !checked.contains(error->place.file)) {
    fs::remove(header->file);
  }
  // Precompiling moves every header to the top, which would hide a missing #include.
  const auto is_early = [&](const Node& node) {
    return is_used_too_early(node, includes, *header);
  };
  return error || std::ranges::any_of(parsed.nodes, is_early) ? std::nullopt
                                                              : std::optional{std::move(parsed)};
} catch (const std::runtime_error&) {
  // A cache that cannot be written, or that another run is pruning, costs only time.
  return std::nullopt;
}

}  // namespace calisthenics
