#include "dojo/bench/layout.hpp"
#include "dojo/bench/tokens.hpp"
#include "support/toml.hpp"

namespace dojo {
namespace {

constexpr std::size_t most_files = 5000;
constexpr std::ptrdiff_t most_sources = 200;
constexpr std::uintmax_t most_megabytes = 20;

// The bench has its own GoogleTest, and a second one would not link with it.
Words files_apart_from_googletest(const fs::path& folder) {
  const auto paths = support::files_under(folder, most_files);
  Words files{paths.begin(), paths.end()};
  for (const auto& path : paths) {
    if (path.filename() == "gtest-all.cc" || path.filename() == "gmock-all.cc") {
      const auto copy = path.parent_path().parent_path().string() + '/';
      std::erase_if(files, [&](const std::string& file) { return file.starts_with(copy); });
    }
  }
  return files;
}

// The files and folders that the code's strings name.
std::set<fs::path> names_quoted_in(const Code& code) {
  std::set<fs::path> names;
  for (const auto& [file, content] : only(code, is_own_code)) {
    for (const auto& [kind, text] : tokens_of(content)) {
      if (const fs::path path = text.substr(1, text.size() - 2);
          text.starts_with('"') && !is_code(path)) {
        names.insert(path.begin(), path.end());
      }
    }
  }
  return names;
}

// Never what a build, an editor or a failed approval leaves behind.
bool is_data(const fs::path& file, const std::set<fs::path>& quoted) {
  static const std::set<fs::path> never{".o",   ".obj", ".a",   ".so",   ".d",  ".exe",
                                        ".gch", ".pdb", ".bak", ".orig", ".md", ".cmake"};
  const auto name = file.filename().string();
  if (is_code(file) || is_in_kit(file) || never.contains(file.extension()) || name.ends_with('~') ||
      name.ends_with('#') || name == "CMakeLists.txt" || support::contains(name, ".received.")) {
    return false;
  }
  return (file.has_extension() && is_for_tests(file)) || support::contains(name, ".approved.") ||
         std::ranges::any_of(file, [&](const fs::path& part) { return quoted.contains(part); });
}

void require_small(const fs::path& folder, const Words& files) {
  const auto sources = std::ranges::count_if(only(files, is_own_code), is_source);
  std::uintmax_t bytes = 0;
  for (std::error_code vanished; const auto& file : files) {
    const auto size = fs::file_size(folder / file, vanished);
    bytes += vanished ? 0 : size;
  }
  if (sources > most_sources || bytes > most_megabytes << 20U) {
    throw support::Error(
        "{} is too large for a kata: the limits are {} sources and {} MB of code and test data, "
        "and it has {} and {} MB",
        folder.string(), most_sources, most_megabytes, sources, bytes >> 20U);
  }
}

// A flag to a line, as clangd has it. A value may follow on the same line or on the next.
Words lines_of_flags(const Code& code) {
  static const std::set<std::string, std::less<>> take_a_value{
      "-I", "-D", "-U", "-x", "-L", "-l", "-isystem", "-iquote", "-idirafter", "-include"};
  std::string storage;
  Words flags;
  const auto text = code.contains(flags_file) ? support::decoded(code.at(flags_file), storage) : "";
  for (auto line : support::lines_of(text)) {
    line = support::trimmed(line);
    if (const auto flag = line.substr(0, line.find(' ')); take_a_value.contains(flag)) {
      flags.push_back(fmt::format("{}{}", flag, support::trimmed(line.substr(flag.size()))));
    } else if (!flags.empty() && take_a_value.contains(flags.back())) {
      flags.back() += line;
    } else if (!line.empty() && !line.starts_with('#')) {
      flags.emplace_back(line);
    }
  }
  return flags;
}

std::string normal(const fs::path& path) {
  const auto name = (path / "").lexically_normal().parent_path();
  return name.empty() ? "." : name;
}

std::optional<std::string> folder_named_by(const std::string& flag) {
  for (const std::string_view start : {"-I", "-isystem", "-iquote", "-idirafter"}) {
    if (flag.starts_with(start)) {
      return normal(flag.substr(start.size()));
    }
  }
  return std::nullopt;
}

bool is_given(const std::string& flag) {
  return flag == "-xc++" || flag == "-std=c++20" || flag == "-c" || folder_named_by(flag);
}

Words files_at(const toml::table& settings, const char* key, const Code& code) {
  Code chosen;
  for (const auto& name : support::texts_in(settings[key])) {
    auto files = only(code, [path = normal(name)](const std::string& file) {
      return path == "." || (file + '/').starts_with(path + '/');
    });
    if (files.empty() && is_inside(name)) {
      throw support::Error{"there is no {}", name};
    }
    chosen.merge(files);
  }
  return names_in(chosen);
}

void choose(const toml::table& settings, Layout& layout) {
  const auto& code = layout.code;
  const auto keep_only = [&](const char* key, Words& files) {
    const auto chosen = settings[key] ? files_at(settings, key, code) : files;
    std::erase_if(files, [&](const auto& file) { return !is_among(chosen, file); });
  };
  keep_only("sources", layout.design);
  keep_only("tests", layout.stages);
  for (const auto& file : files_at(settings, "needs", code)) {
    if (is_source(file) && !is_among(layout.design + layout.others, file)) {
      layout.others.push_back(file);
    }
  }
  for (const auto& library : support::texts_in(settings["libraries"])) {
    layout.link_flags.push_back("-l" + library);
  }
}

// False for those that the dojo writes for an editor.
bool has_flags_of_its_own(const Code& code) {
  return folders_in_flags(code) != folders_in_flags({}) ||
         std::ranges::any_of(lines_of_flags(code), [](const std::string& flag) {
           return !is_given(flag) && flag != "-Wall" && flag != "-Wextra";
         });
}

}  // namespace

Code kata_in(const fs::path& folder, Includes followed) {
  const auto files = files_apart_from_googletest(folder);
  const auto wanted = only(files, [](const fs::path& file) {
    return is_code(file) || file == flags_file || file == settings_file;
  });
  require_small(folder, wanted);
  auto code = read_files(folder, wanted);
  const auto quoted = names_quoted_in(code);
  const auto data = only(files, [&](const fs::path& file) { return is_data(file, quoted); });
  require_small(folder, wanted + data);
  code.merge(read_files(folder, data));
  if (!has_flags_of_its_own(code)) {
    code.erase(flags_file);
  }
  read_includes(folder, folders_in_flags(code), followed, code);
  return code;
}

Words folders_in_flags(const Code& code) {
  Words folders;
  for (const auto& flag : lines_of_flags(code) + Words{"-Isrc", "-I."}) {
    const auto folder = folder_named_by(flag);
    const bool is_googletests = !googletest_flags().empty() && folder == googletest_flags().back();
    if (folder && !is_googletests && !is_among(folders, *folder)) {
      folders.push_back(*folder);
    }
  }
  return folders;
}

void apply_settings(Layout& layout) {
  for (const auto& flag : lines_of_flags(layout.code)) {
    if (flag.starts_with("-l") || flag.starts_with("-L") || flag.starts_with("-Wl,")) {
      layout.link_flags.push_back(flag);
    } else if (!is_given(flag)) {
      layout.recipe.dialect.push_back(flag);
    }
    if (flag.starts_with("-fsanitize=") || flag == "--coverage" || flag == "-fopenmp") {
      layout.link_flags.push_back(flag);
    }
  }
  try {
    if (layout.code.contains(settings_file)) {
      support::parse_toml(settings_file, layout.code.at(settings_file),
                          [&](const toml::table& settings) { choose(settings, layout); });
    }
  } catch (const support::Error& error) {
    layout.error = {Result::compile_error, error.what()};
  }
}

}  // namespace dojo
