#include <algorithm>

#include "checker/parsing/header_cache.hpp"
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

// Each of its steps answers whether it is safe to read on.
struct Scanner {
  std::vector<fs::path> folders;
  std::set<std::string> seen{};
  StandardIncludes found{};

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
    const auto holds_it = [&](const fs::path& place) { return fs::is_regular_file(place / name); };
    if (holds_it(folder)) {
      return read(folder / name);
    }
    const auto place = std::ranges::find_if(folders, holds_it);
    return place != folders.end() && read(*place / name);
  }
};

}  // namespace

StandardIncludes standard_includes_of(const std::string& file, const Flags& flags) {
  const auto forces_a_header = [](const std::string& flag) {
    return flag.starts_with("-include") || flag.starts_with("--include") ||
           flag.starts_with("-imacros");
  };
  Scanner scanner{folders_in(flags)};
  if (std::ranges::none_of(flags, forces_a_header)) {
    scanner.read(file);
  }
  return scanner.found;
}

}  // namespace calisthenics
