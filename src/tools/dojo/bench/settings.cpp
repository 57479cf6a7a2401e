#include "dojo/bench/layout.hpp"
#include "support/toml.hpp"

namespace dojo {
namespace {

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
    std::erase_if(files, [&](const auto& file) { return std::ranges::count(chosen, file) == 0; });
  };
  keep_only("sources", layout.design);
  keep_only("tests", layout.stages);
  for (const auto& file : files_at(settings, "needs", code)) {
    if (is_source(file) && std::ranges::count(layout.design + layout.others, file) == 0) {
      layout.others.push_back(file);
    }
  }
  for (const auto& library : support::texts_in(settings["libraries"])) {
    layout.link_flags.push_back("-l" + library);
  }
}

}  // namespace

Words folders_in_flags(const Code& code) {
  Words folders;
  for (const auto& flag : lines_of_flags(code) + Words{"-Isrc", "-I."}) {
    const auto folder = folder_named_by(flag);
    const bool is_googletests = !googletest_flags().empty() && folder == googletest_flags().back();
    if (folder && !is_googletests && std::ranges::count(folders, *folder) == 0) {
      folders.push_back(*folder);
    }
  }
  return folders;
}

bool has_flags_of_its_own(const Code& code) {
  return folders_in_flags(code) != folders_in_flags({}) ||
         std::ranges::any_of(lines_of_flags(code), [](const std::string& flag) {
           return !is_given(flag) && flag != "-Wall" && flag != "-Wextra";
         });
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
