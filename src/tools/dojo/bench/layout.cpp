#include "dojo/bench/layout.hpp"

#include <cctype>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/tokens.hpp"
#include "support/includes.hpp"

namespace dojo {
namespace {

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

bool is_another_framework(const std::string& header) {
  constexpr std::array signs{"/catch.h",     "/catch2/",  "/catch_amalgamated", "/doctest.h",
                             "/boost/test/", "/cppunit/", "/cpputest/",         "/cxxtest/"};
  const auto name = '/' + support::lower_case(header);
  return std::ranges::any_of(signs, [&](auto sign) { return support::contains(name, sign); });
}

// What a file's text tells of its purpose.
struct Signs {
  bool has_tests = false;
  bool asserts_statically = false;
  bool has_main = false;
  bool runs_tests = false;
  bool is_foreign = false;  // Its tests are for another framework.
};

Signs signs_in(const std::string& bytes) {
  std::string storage;
  const auto text = support::decoded(bytes, storage);
  const auto tokens = code_tokens_of(text);
  const auto calls = [&](const Words& names, const Words& before = {}) {
    return std::ranges::any_of(names, [&](const std::string& name) {
      return !std::ranges::search(tokens, before + Words{name, "("}).empty();
    });
  };
  const bool has_tests = calls({"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P"});
  return {has_tests, calls({"static_assert"}),
          calls({"main"}, {"int"}) || calls({"main"}, {"auto"}),
          calls({"RUN_ALL_TESTS"}) || support::contains(text, "define APPROVALS_GOOGLETEST"),
          std::ranges::any_of(support::includes_in(text), is_another_framework,
                              &support::Include::name) ||
              (calls({"TEST_CASE", "SCENARIO"}) && !has_tests)};
}

// It may have no test yet, or include a file that holds them.
bool is_a_stage(const fs::path& file, const Signs& signs, const Layout& layout) {
  const auto name = support::lower_case(file.stem().string());
  const auto holds_tests = [](const auto& entry) { return signs_in(entry.second).has_tests; };
  return signs.has_tests ||
         (!signs.has_main && !signs.runs_tests &&
          (name.ends_with("test") || name.ends_with("tests") || signs.asserts_statically)) ||
         std::ranges::any_of(
             only(needed_by({file}, layout.code, layout.recipe.folders), is_own_code), holds_tests);
}

// Some tests include the very source that they test.
bool includes(const std::string& text, const fs::path& source) {
  return std::ranges::any_of(support::includes_in(text), [&](const support::Include& include) {
    return fs::path{include.name}.filename() == source.filename();
  });
}

bool has_one_beside(const fs::path& file, const Words& others) {
  return std::ranges::any_of(
      others, [&](const fs::path& other) { return other.parent_path() == file.parent_path(); });
}

// Answers with the tests for other frameworks. A file that is only a program's main is left out.
Words sort_sources(Layout& layout) {
  Words foreign;
  for (const auto& [file, content] : only(only(layout.code, is_own_code), is_source)) {
    const auto signs = signs_in(content);
    if (signs.is_foreign) {
      foreign.push_back(file);
    } else if (is_for_tests(file) && is_a_stage(file, signs, layout)) {
      layout.stages.push_back(file);
    } else if (!is_for_tests(file) && signs.has_tests) {
      layout.design.push_back(file);
    } else if (signs.runs_tests) {
      layout.mains.push_back(file);
    } else if (is_measured(file) || !signs.has_main) {
      (is_measured(file) ? layout.design : layout.others).push_back(file);
    }
  }
  return foreign;
}

void leave_out(const Words& foreign, Layout& layout) {
  std::erase_if(layout.others, [&](const std::string& file) {
    return is_for_tests(file) && has_one_beside(file, foreign) &&
           !has_one_beside(file, layout.stages);
  });
  if (!foreign.empty()) {
    layout.notes.push_back(
        fmt::format("Left out, as they are not for GoogleTest: {}\n", fmt::join(foreign, ", ")));
  }
}

// Of the kit and of other people's code, a source is built if its header is included.
Words libraries_used_in(const Layout& layout) {
  const auto built = layout.design + layout.stages + layout.mains + layout.others;
  std::set<fs::path> stems;
  for (const fs::path file : names_in(needed_by(built, layout.code, layout.recipe.folders))) {
    stems.insert(is_own_code(file) ? "" : file.stem());
  }
  return names_in(only(layout.code, [&](const std::string& file) {
    return is_source(file) && !is_own_code(file) && stems.contains(fs::path{file}.stem()) &&
           !is_for_tests(file);
  }));
}

// The standard library's headers are single words in lower case.
bool may_need_a_library(const Code& code) {
  return std::ranges::any_of(only(code, is_own_code), [](const auto& entry) {
    return std::ranges::any_of(support::includes_in(entry.second), [](const auto& include) {
      return !include.is_quoted() && include.name.find_first_of("./Q") != std::string::npos;
    });
  });
}

}  // namespace

bool is_for_tests(const std::string& file) {
  static const std::set<std::string> signs{"test",     "tests",     "tst",   "spec",  "specs",
                                           "unittest", "unittests", "gtest", "gmock", "googletest"};
  return std::ranges::any_of(fs::path{file}.replace_extension(), [](const fs::path& part) {
    const auto words = words_in(part);
    return !words.empty() && (signs.contains(words.front()) || signs.contains(words.back()));
  });
}

bool is_in_kit(const std::string& file) {
  return file.starts_with("kit/");
}

bool is_adapter(const std::string& file) {
  return file.starts_with("adapter.") && is_source(file);
}

bool is_own_code(const std::string& file) {
  return is_code(file) && is_inside(file) && !is_in_kit(file) && !is_another_framework(file) &&
         support::other_peoples_folder(file).empty();
}

bool is_design(const std::string& file) {
  return is_own_code(file) && !is_for_tests(file) && !is_adapter(file);
}

bool is_measured(const std::string& file) {
  const auto stem = support::lower_case(fs::path{file}.stem().string());
  return is_design(file) && stem != "adapter" && stem != "main";
}

// A main that runs the program must not take the place of the tests'.
Units Layout::shared() const {
  auto units = units_of(only(design + others, is_source), code, recipe);
  for (auto& unit : units) {
    if (const auto signs = signs_in(code.at(unit.file)); signs.has_main && !signs.runs_tests) {
      unit.recipe.flags =
          unit.recipe.flags +
          Words{"-Dmain=main_" + support::fingerprint(unit.file), "-Wno-return-type"};
    }
  }
  return units;
}

std::vector<Program> Layout::programs() const {
  const auto common = shared();
  const auto files =
      only(code, [](const auto& file) { return !is_code(file) || is_for_tests(file); });
  std::vector<Program> all;
  for (const auto& stage : stages) {
    const auto nearest = std::ranges::max_element(
        mains, {}, [&](const auto& main) { return support::common_ends(main, stage).first; });
    const bool takes_one = nearest != mains.end() && !signs_in(code.at(stage)).runs_tests;
    const auto units = only(common, [&](auto& it) { return !includes(code.at(stage), it.file); });
    const auto own = takes_one ? Words{*nearest, stage} : Words{stage};
    all.push_back({units + units_of(own, code, recipe), link_flags, files});
  }
  // A kata may have its tests in the same files as its code.
  if (all.empty() && std::ranges::any_of(design, [&](const std::string& file) {
        return signs_in(code.at(file)).has_tests;
      })) {
    all.push_back({common + units_of(mains, code, recipe), link_flags, files});
  }
  return all;
}

Layout layout_of(const Code& code, const Recipe& recipe) {
  Layout layout{.code = code, .recipe = recipe};
  layout.recipe.folders = header_folders_of(code);
  leave_out(sort_sources(layout), layout);
  layout.design = layout.design + names_in(only(only(code, is_header), is_measured));
  apply_settings(layout);
  if (code.contains(settings_file)) {
    layout.recipe.folders = header_folders_of(code, layout.design);
  }
  layout.others = layout.others + libraries_used_in(layout);
  return layout;
}

Layout buildable(const Bench& bench, Layout layout) {
  const auto units = layout.shared();
  const auto missing = mapped_in_parallel(units, [&](const Unit& unit) {
    const bool is_in_doubt = is_measured(unit.file) && may_need_a_library(unit.code);
    return is_in_doubt ? library_missing_in(compile(bench, unit).diagnostics) : "";
  });
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (!missing[at].empty()) {
      std::erase(layout.design, units[at].file);
      layout.notes.push_back(fmt::format("{} is left out, because <{}> is not installed.\n",
                                         units[at].file, missing[at]));
    }
  }
  return layout;
}

Words header_folders_of(const Code& code, const Words& preferred) {
  auto folders = folders_in_flags(code);
  const auto files = preferred + names_in(code);
  for (const auto& [file, content] : only(code, is_code)) {
    for (const auto& include : support::includes_in(content)) {
      const auto holds_it = [&](const fs::path& folder) {
        return code.contains((folder / include.name).lexically_normal());
      };
      const auto found = std::ranges::find_if(files, [&](const std::string& other) {
        return other.ends_with('/' + include.name) && is_inside(other) && !is_in_kit(other);
      });
      if (found != files.end() && std::ranges::none_of(folders, holds_it) &&
          !(include.is_quoted() && holds_it(fs::path{file}.parent_path()))) {
        folders.push_back(found->substr(0, found->size() - include.name.size() - 1));
      }
    }
  }
  return folders;
}

}  // namespace dojo
