#include "dojo/bench/code.hpp"

#include <set>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/includes.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const std::string& file) {
  const auto dot = file.rfind('.');
  return dot == std::string::npos ? "" : support::lower_case(file.substr(dot));
}

// An editor may take a file away for a moment as it saves.
void read_if_there(const fs::path& folder, const std::string& file, Code& code) {
  try {
    code[file] = support::read_file(folder / file);
  } catch (const support::Error&) {
    if (fs::exists(folder / file)) {
      code[file] = support::read_file(folder / file);
    }
  }
}

void read_includes_of(const std::string& file, const fs::path& folder, Includes followed,
                      Code& code) {
  for (const auto& include : support::includes_in(code.at(file))) {
    for (const auto& home : {fs::path{file}.parent_path(), fs::path{"src"}, fs::path{}}) {
      const auto included = (home / include.name).lexically_normal();
      if (include.is_quoted() && included.is_relative() && !code.contains(included) &&
          (followed == Includes::anywhere || is_inside(included)) &&
          fs::is_regular_file(folder / included)) {
        code[included] = support::read_file(folder / included);
        read_includes_of(included, folder, followed, code);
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

bool is_inside(const std::string& file) {
  return !file.starts_with("../");
}

Code files_in(const fs::path& folder) {
  Code files;
  for (const auto& file : support::files_under(folder)) {
    read_if_there(folder, file, files);
  }
  return files;
}

Code code_in(const fs::path& folder, Includes followed) {
  Code code;
  for (const std::string file : support::files_under(folder)) {
    if (is_source(file) || is_header(file)) {
      read_if_there(folder, file, code);
    }
  }
  for (const auto& file : names_in(code)) {
    read_includes_of(file, folder, followed, code);
  }
  return code;
}

fs::path lay_out(const Code& code, const fs::path& scratch) {
  auto folder = scratch;
  for (const auto& [file, content] : code) {
    while (!(folder / file).lexically_normal().string().starts_with((scratch / "").string())) {
      folder /= "in";
    }
  }
  fs::create_directories(folder);
  write_code(code, folder);
  return folder;
}

void write_code(const Code& code, const fs::path& folder) {
  for (const auto& [file, content] : code) {
    support::write_file(folder / file, content);
  }
}

Words names_in(const Code& code) {
  Words names;
  for (const auto& [file, content] : code) {
    names.push_back(file);
  }
  return names;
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

Code overlaid(Code below, const Code& above) {
  for (const auto& [file, content] : above) {
    below[file] = content;
  }
  return below;
}

Code needed_by(const Words& files, const Code& code, const Words& folders) {
  Code needed;
  for (const auto& file : files) {
    gather(file, code, folders, needed);
  }
  return needed;
}

}  // namespace dojo
