// Nearly all of a small file's parse goes on the standard library, which need be read only once.
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <sstream>

#include "checker/parsing/parsing.hpp"
#include "support/cache.hpp"
#include "support/environment.hpp"
#include "support/file_lock.hpp"
#include "support/files.hpp"
#include "support/includes.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

using Lines = std::vector<std::string_view>;

std::vector<fs::path> folders_in(const Flags& flags) {
  std::vector<fs::path> folders;
  for (const std::string_view option : {"-iquote", "-I", "-idirafter"}) {
    for (std::size_t index = 0; index < flags.size(); ++index) {
      if (flags[index].starts_with(option) && flags.back() != option) {
        folders.emplace_back(flags[index] == option ? flags[index + 1]
                                                    : flags[index].substr(option.size()));
      }
    }
  }
  return folders;
}

// Without blank lines and those that only hold a comment.
Lines significant_lines(std::string_view text) {
  Lines lines;
  bool is_in_comment = false;
  for (auto line : support::lines_of(text)) {
    line = support::trimmed(line);
    if (is_in_comment || line.starts_with("/*")) {
      const auto end = line.find("*/");
      is_in_comment = end == std::string_view::npos;
      line = is_in_comment ? "" : support::trimmed(line.substr(end + 2));
    }
    if (!line.empty() && !line.starts_with("//")) {
      lines.push_back(line);
    }
  }
  return lines;
}

Lines without_include_guard(Lines lines) {
  if (lines.size() < 3 || !lines[0].starts_with("#ifndef ") ||
      !lines.back().starts_with("#endif")) {
    return lines;
  }
  const std::string macro{lines[0].substr(lines[0].find(' ') + 1)};
  const bool is_guard =
      lines[1] == "#define " + macro && !macro.starts_with('_') && macro != "NDEBUG";
  return is_guard ? Lines{lines.begin() + 2, lines.end() - 1} : lines;
}

// What follows could look like a directive and not be one.
bool may_hide_lines(std::string_view code) {
  return support::contains(code, "R\"") || code.ends_with('\\') ||
         (support::contains(code, "/*") && !support::contains(code, "*/"));
}

struct StandardIncludes {
  // Those that a file is sure to include, in order, before any macro could alter their meaning.
  std::vector<std::string> headers;
  // For each of the project's files on the way, how many of them precede its first line of code.
  std::map<std::string, std::size_t> available;
};

// Reads a file and the project's headers as plain text, and stops wherever it is unsure.
// Each of its steps answers whether it is safe to read on.
struct Scanner {
  std::vector<fs::path> folders;
  std::set<std::string> seen{};
  StandardIncludes found{};

  // By now, each is spelt -Xclang -include -Xclang NAME.
  bool read_forced(const Flags& flags) {
    for (std::size_t index = 0; index < flags.size(); ++index) {
      if (starts_as_one_of(flags[index], {"-include", "--include", "-imacros"}) &&
          (flags[index] != "-include" || index + 2 >= flags.size() ||
           !add_standard(flags[index + 2]))) {
        return false;
      }
    }
    return true;
  }

  bool read(const fs::path& file) {
    const std::string real_path = fs::canonical(file);
    if (!seen.insert(real_path).second) {
      return true;
    }
    const auto text = support::read_file(file);
    return std::ranges::all_of(without_include_guard(significant_lines(text)), [&](auto line) {
      if (line.starts_with('#')) {
        return !may_hide_lines(line) && obey(line, file.parent_path());
      }
      found.available.try_emplace(real_path, found.headers.size());
      return !may_hide_lines(line);
    });
  }

  bool obey(std::string_view directive, const fs::path& folder) {
    const auto include = support::include_on(directive);
    if (!include || include->form == support::Include::Form::other) {
      return directive == "#pragma once";
    }
    return include->is_quoted() ? follow(include->name, folder) : add_standard(include->name);
  }

  bool add_standard(const std::string& name) {
    const bool is_standard =
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
    // <cassert> is meant to be read anew each time.
    if (is_standard && name != "cassert" && std::ranges::count(found.headers, name) == 0) {
      found.headers.push_back(name);
    }
    return is_standard;
  }

  bool follow(const std::string& name, const fs::path& folder) {
    auto places = folders;
    places.insert(places.begin(), folder);
    std::erase_if(places, [&](const fs::path& it) { return !fs::is_regular_file(it / name); });
    return !places.empty() && read(places.front() / name);
  }
};

constexpr support::Cache header_cache{"headers", 32, std::chrono::hours{0}};

// For each file in a precompiled header, which of the headers brought it in, counting from 1.
using Ranks = std::map<std::string, std::size_t>;

// The key to Ranks. Clang tidies a name such as a//b when it precompiles, but not before.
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
    } else if (index + 1 < flags.size() && flags[index + 1] == "-include") {
      index += 3;
    } else if (!starts_as_one_of(flags[index],
                                 {"-iquote", "-idirafter", "--no-system-header-prefix="})) {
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
std::optional<Ranks> load(const std::string& key) {
  const auto list = header_cache.recall(key);
  if (!list) {
    return std::nullopt;
  }
  Ranks ranks;
  std::istringstream lines{*list};
  std::size_t rank = 0;
  for (std::string file; std::getline(lines >> rank >> std::ws, file);) {
    ranks.try_emplace(one_spelling_of(file), rank);
  }
  return ranks;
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

bool is_used_too_early(const Node& node, const StandardIncludes& includes, const Ranks& ranks) {
  if (!node.is(CXCursor_TypeRef, CXCursor_TemplateRef, CXCursor_DeclRefExpr, CXCursor_MemberRefExpr,
               CXCursor_CallExpr, CXCursor_OverloadedDeclRef)) {
    return false;
  }
  const auto comes_later = [&](CXCursor meaning) {
    auto* const home = expansion_spot(clang_getCursorLocation(needed_part_of(meaning))).file;
    const auto rank = ranks.find(one_spelling_of(take(clang_getFileName(home))));
    if (rank == ranks.end()) {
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
  Scanner scanner{folders_in(flags)};
  const auto& includes = scanner.found;
  const bool forces_only_the_library = scanner.read_forced(flags);
  if (includes.headers.empty()) {
    scanner.read(file);
  }
  if (!forces_only_the_library || includes.headers.empty()) {
    return std::nullopt;
  }
  const auto source = fmt::format("#include <{}>\n", fmt::join(includes.headers, ">\n#include <"));
  const auto key = key_for(source, bearing_on_library(flags));
  auto ranks = load(key);
  if (admits(key) && !ranks) {
    const support::FileLock one_builder{header_cache.file_for(key, ".lock")};
    if (!load(key)) {
      build(key, source, bearing_on_library(flags));
    }
    ranks = load(key);
  }
  if (!ranks) {
    return std::nullopt;
  }
  const std::string precompiled = header_cache.file_for(key, ".pch");
  // The cache has validated it. Clang would also demand a preprocessing record, which is slow to
  // load.
  flags.insert(flags.end(), {"-include-pch", precompiled, "-Xclang", "-fno-validate-pch"});
  ParsedFile parsed{file, flags, checked};
  const auto& error = parsed.unit.first_error();
  if (error && !checked.contains(error->place.file)) {
    fs::remove(precompiled);
  }
  // Precompiling moves every header to the top, which would hide a missing #include.
  const auto is_early = [&](const Node& node) { return is_used_too_early(node, includes, *ranks); };
  return error || std::ranges::any_of(parsed.nodes, is_early) ? std::nullopt
                                                              : std::optional{std::move(parsed)};
} catch (const std::runtime_error&) {
  // A cache that cannot be written, or that another run is pruning, costs only time.
  return std::nullopt;
}

}  // namespace calisthenics
