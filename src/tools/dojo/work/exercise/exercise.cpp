#include "dojo/work/exercise/exercise.hpp"

#include "support/toml.hpp"

namespace dojo {
namespace {

using support::items_in;
using support::Setting;

std::string required(Setting table, std::string_view key) {
  if (const auto text = table[key].value<std::string>()) {
    return std::string{support::trimmed(*text)};
  }
  throw support::Error{"the text of '{}' is missing after line {}", key,
                       table ? table.node()->source().begin.line : 1};
}

std::string hint_in(Setting text) {
  return std::string{support::trimmed(support::text_in(text))};
}

Variant variant_in(Setting table) {
  return {required(table, "name"), required(table, "description")};
}

Expectation expectation_in(Setting table) {
  return {table["name"].value_or("start"), required(table, "verdict"), required(table, "says"),
          support::texts_in(table["unsolved"])};
}

Exercise read_exercise(const fs::path& folder) {
  const auto numbered = folder.filename().string();
  return support::read_toml(folder / "exercise.toml", [&](const toml::table& table) -> Exercise {
    return {.name = numbered.substr(numbered.find('-') + 1),
            .folder = folder,
            .goal = required(Setting(&table), "goal"),
            .edit = support::texts_in(table["edit"]),
            .suite = table["suite"].value_or(""),
            .hints = mapped(items_in(table["hints"]), hint_in),
            .rules = support::texts_in(table["rules"]),
            .waivers = table["waivers"].value_or(0),
            .is_sanitized = table["sanitize"].value_or(false),
            .wrong = mapped(items_in(table["wrong"]), variant_in),
            .right = mapped(items_in(table["right"]), variant_in),
            .loopholes = mapped(items_in(table["loophole"]), variant_in),
            .start = expectation_in(table["start"]),
            .cheats = mapped(items_in(table["cheat"]), expectation_in)};
  });
}

std::vector<fs::path> exercise_folders() {
  const auto root = katas_folder() / "exercises";
  if (!fs::is_directory(root)) {
    throw support::Error{"the exercises are missing from {}", root.string()};
  }
  std::vector<fs::path> folders(fs::directory_iterator{root}, fs::directory_iterator{});
  std::erase_if(folders, [](const fs::path& it) { return !fs::exists(it / "exercise.toml"); });
  std::ranges::sort(folders);
  return folders;
}

}  // namespace

const std::vector<Exercise>& all_exercises() {
  static const auto all = mapped(exercise_folders(), read_exercise);
  return all;
}

Exercise exercise_named(const std::string& name) {
  for (const auto& exercise : all_exercises()) {
    if (name == exercise.name || name == exercise.folder.filename()) {
      return exercise;
    }
  }
  throw support::Error{"there is no exercise called '{}'; '{}' names them.{}", name,
                       support::as_typed("dojo list"),
                       support::suggestion(name, names_of(all_exercises()))};
}

bool is_given(const Exercise& exercise, const std::string& file) {
  return file != "CMakeLists.txt" && !is_among(exercise.edit, file);
}

Code suite_of(const Exercise& exercise) {
  Code suite;
  if (!exercise.suite.empty()) {
    for (const auto& file : Words{"any_life.inc", exercise.suite + "_test.cpp"}) {
      suite["tests/" + file] = support::read_file(katas_folder() / "kit/suites" / file);
    }
  }
  return suite;
}

Code code_of(const Exercise& exercise, const Words& layers) {
  auto code = overlaid(suite_of(exercise), code_in(exercise.folder / "start"));
  for (const auto& layer : layers) {
    code = overlaid(code, code_in(exercise.folder / layer));
  }
  return code;
}

Words alternatives_of(const Exercise& exercise) {
  const auto notes = only(support::files_under(exercise.folder / "alternatives"),
                          [](auto& file) { return file.filename() == "SOLUTION.md"; });
  return mapped(notes, [](auto& file) { return "alternatives/" + file.parent_path().string(); });
}

std::string solution_of(const Exercise& exercise) {
  std::string text;
  for (const auto& layer : Words{"solution"} + alternatives_of(exercise)) {
    const auto folder = exercise.folder / layer;
    text += (text.empty() ? "" : "\n---\n\n") + support::read_file(folder / "SOLUTION.md");
    for (const auto& [file, content] : files_in(folder)) {
      if (file != "SOLUTION.md") {
        text += fmt::format("\n## {}\n\n```cpp\n{}```\n", file, content);
      }
    }
  }
  return text;
}

}  // namespace dojo
