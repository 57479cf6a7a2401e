#include "dojo/bench/code.hpp"

#include "support/includes.hpp"

namespace dojo {
namespace {

std::string extension_of(const std::string& file) {
  const auto dot = file.rfind('.');
  return dot == std::string::npos ? "" : support::lower_case(file.substr(dot));
}

void read_includes_of(const std::string& file, const fs::path& folder, const Words& folders,
                      Includes followed, Code& code) {
  for (const auto& include : support::includes_in(code.at(file))) {
    for (const fs::path home : folders + Words{fs::path{file}.parent_path()}) {
      const std::string included = (home / include.name).lexically_normal();
      const bool is_allowed =
          is_inside(included) || (followed == Includes::anywhere && !included.starts_with("/usr/"));
      if (is_allowed && !code.contains(included) && (include.is_quoted() || is_header(included)) &&
          fs::is_regular_file(folder / included)) {
        code[included] = support::read_file(folder / included);
        read_includes_of(included, folder, folders, followed, code);
      }
    }
  }
}

void gather(const std::string& file, const Code& code, const Words& folders, Code& needed) {
  const auto found = code.find(file);
  if (found == code.end() || !needed.insert(*found).second) {
    return;
  }
  for (const auto& include : support::includes_in(found->second)) {
    if (include.form == support::Include::Form::other) {
      needed = code;
      return;
    }
    for (const fs::path folder : folders + Words{fs::path{file}.parent_path()}) {
      gather((folder / include.name).lexically_normal(), code, folders, needed);
    }
  }
}

}  // namespace

bool is_source(const std::string& file) {
  static const std::set<std::string> extensions{".cpp", ".cc", ".cxx", ".c++"};
  return extensions.contains(extension_of(file));
}

bool is_header(const std::string& file) {
  static const std::set<std::string> extensions{".hpp", ".h",   ".hh",  ".hxx", ".h++",
                                                ".inl", ".ipp", ".tpp", ".inc"};
  return extensions.contains(extension_of(file));
}

bool is_code(const std::string& file) {
  return is_source(file) || is_header(file);
}

bool is_inside(const std::string& file) {
  return !file.starts_with("../") && !file.starts_with('/');
}

Code files_in(const fs::path& folder) {
  const auto files = support::files_under(folder);
  return read_files(folder, {files.begin(), files.end()});
}

Code read_files(const fs::path& folder, const Words& files) {
  Code code;
  for (const auto& file : files) {
    try {
      code[file] = support::read_file(folder / file);
    } catch (const support::Error&) {
      if (fs::exists(folder / file)) {
        code[file] = support::read_file(folder / file);
      }
    }
  }
  return code;
}

void read_includes(const fs::path& folder, const Words& folders, Includes followed, Code& code) {
  for (const auto& file : names_in(only(code, is_code))) {
    read_includes_of(file, folder, folders, followed, code);
  }
}

Code code_in(const fs::path& folder) {
  const auto files = only(support::files_under(folder), is_code);
  auto code = read_files(folder, {files.begin(), files.end()});
  read_includes(folder, {"src", "."}, Includes::inside, code);
  return code;
}

// A header that is named by its full path is read where it lies. If it is also one of the folder's
// own, a link stands for its copy, or `#pragma once` would take them for two.
fs::path lay_out(const Code& code, const fs::path& scratch) {
  auto folder = scratch;
  for (const auto& [file, content] : code) {
    while (!file.starts_with('/') &&
           !(folder / file).lexically_normal().string().starts_with((scratch / "").string())) {
      folder /= "in";
    }
  }
  fs::create_directories(folder);
  write_code(code, folder);
  for (const auto& [path, content] : only(code, std::not_fn(is_inside))) {
    for (const auto& file : path.starts_with('/') ? names_in(code) : Words{}) {
      if (path.ends_with('/' + file) && code.at(file) == content) {
        fs::remove(folder / file);
        fs::create_symlink(path, folder / file);
      }
    }
  }
  return folder;
}

void write_code(const Code& code, const fs::path& folder) {
  for (const auto& [file, content] : code) {
    if (!file.starts_with('/')) {
      support::write_file(folder / file, content);
    }
  }
}

Words names_in(const Code& code) {
  return mapped(code, [](const auto& entry) { return entry.first; });
}

Code only(Code code, const std::function<bool(const std::string& file)>& is_wanted) {
  std::erase_if(code, [&](const auto& entry) { return !is_wanted(entry.first); });
  return code;
}

Code under(const std::string& folder, const Code& code) {
  Code moved;
  for (const auto& [file, content] : code) {
    moved[(fs::path{folder} / file).lexically_normal()] = content;
  }
  return moved;
}

Code overlaid(const Code& below, Code above) {
  above.insert(below.begin(), below.end());
  return above;
}

Words differences(const Code& one, const Code& other) {
  Code different;
  std::ranges::set_symmetric_difference(one, other, std::inserter(different, different.end()));
  return names_in(only(different, is_inside));
}

Code needed_by(const Words& files, const Code& code, const Words& folders) {
  Code needed;
  for (const auto& file : files) {
    gather(file, code, folders, needed);
  }
  return needed;
}

fs::path katas_folder() {
  if (const auto chosen = support::environment("DOJO_KATAS"); !chosen.empty()) {
    return fs::absolute(chosen);
  }
  const auto installed = (support::program_folder() / LIFE_INSTALLED_KATAS).lexically_normal();
  return fs::is_directory(installed) ? installed : LIFE_CHECKOUT_KATAS;
}

fs::path project_folder() {
  return (katas_folder() / "..").lexically_normal().parent_path();
}

}  // namespace dojo
