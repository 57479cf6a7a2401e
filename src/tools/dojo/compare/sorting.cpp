#include "dojo/compare/sorting.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "support/includes.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

// "WorldTest" and "world.test" are both "world" and "test", but "Contest" is one word.
Words words_in(const std::string& name) {
  Words words(1);
  for (std::size_t at = 0; at < name.size(); ++at) {
    const auto letter = static_cast<unsigned char>(name[at]);
    const bool begins_a_word = std::isupper(letter) != 0 && at + 1 < name.size() &&
                               std::islower(static_cast<unsigned char>(name[at + 1])) != 0;
    if (std::isalpha(letter) == 0 || begins_a_word) {
      words.emplace_back();
    }
    if (std::isalpha(letter) != 0) {
      words.back() += static_cast<char>(std::tolower(letter));
    }
  }
  std::erase(words, "");
  return words;
}

bool is_for_tests(const fs::path& part) {
  static const std::set<std::string> signs{"test",      "tests", "spec",  "specs",     "unittest",
                                           "unittests", "gtest", "gmock", "googletest"};
  const auto words = words_in(part.stem());
  return !words.empty() && (signs.contains(words.front()) || signs.contains(words.back()));
}

bool is_foreign(const support::Include& include) {
  constexpr std::array starts{"sdl",     "sfml",    "gl/",    "glfw",    "glut/",      "raylib",
                              "gtk",     "wx/",     "x11/",   "allegro", "ncurses",    "curses.h",
                              "conio.h", "opencv",  "imgui",  "qt",      "windows.h",  "gtest/",
                              "gmock/",  "catch.h", "catch2", "doctest", "boost/test", "cppunit/"};
  const auto name = support::lower_case(include.name);
  return (!include.is_quoted() && include.name.starts_with('Q')) ||
         std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); });
}

}  // namespace

bool is_measured(const std::string& file) {
  const fs::path path = file;
  const auto stem = support::lower_case(path.stem().string());
  return (is_source(file) || is_header(file)) && *path.begin() != "kit" && stem != "adapter" &&
         stem != "main" && std::ranges::none_of(path, is_for_tests);
}

std::optional<std::string> foreign_header_of(const std::string& file, const Code& code,
                                             const Words& folders) {
  for (const auto& [name, content] : needed_by({file}, code, folders)) {
    for (const auto& include : support::includes_in(name.starts_with("kit/") ? "" : content)) {
      const auto is_ours = [&](const fs::path& folder) {
        return code.contains((folder / include.name).lexically_normal());
      };
      if (is_foreign(include) && std::ranges::none_of(folders, is_ours)) {
        return include.name;
      }
    }
  }
  return std::nullopt;
}

Words header_folders_of(const Code& code) {
  Words folders{"src", "include", "."};
  for (const auto& file : names_in(only(code, is_header))) {
    for (auto folder = fs::path{file}.parent_path(); !folder.empty();
         folder = folder.parent_path()) {
      if (std::ranges::count(folders, folder.string()) == 0) {
        folders.push_back(folder);
      }
    }
  }
  return folders;
}

}  // namespace dojo
