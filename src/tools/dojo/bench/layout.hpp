#pragma once

#include "dojo/bench/builder.hpp"

// What each file of a kata is for, however its author arranged them. katas/kit/layout.cmake follows
// the same rules without the dojo, so change the two together.
namespace dojo {

// These go by names alone. For tests are `test-gtest/a.cpp`, `world.tests.cpp` and `WorldTest.cpp`.
bool is_for_tests(const std::string& file);
bool is_in_kit(const std::string& file);
bool is_adapter(const std::string& file);
bool is_own_code(const std::string& file);  // Neither the kit's nor other people's.
bool is_design(const std::string& file);    // Own code, apart from the tests and the adapter.
bool is_measured(const std::string& file);  // The design, apart from main.cpp.

struct Layout {
  Code code{};
  Words design{};   // Sources and headers.
  Words stages{};   // Each source of GoogleTest tests, which is a program of its own.
  Words mains{};    // Of the tests. A stage that has none takes the nearest.
  Words others{};   // Only linked: the tests' helpers, the adapter, the kit and other people's.
  Recipe recipe{};  // With the author's flags.
  Words link_flags{};
  Words notes{};                   // On what is left out.
  std::optional<Verdict> error{};  // In design.toml.

  Code design_code() const {
    return only(code, [&](const std::string& file) { return is_among(design, file); });
  }

  // All that every stage is linked with.
  Units shared() const;

  // One for each stage, which is its last unit.
  std::vector<Program> programs() const;
};

Layout layout_of(const Code& code, const Recipe& recipe = {});

// Leaves out, with a note, each source of the design that needs a library which is not installed.
Layout buildable(const Bench& bench, Layout layout);

// Where the headers are that the code includes. Of two with one name, a preferred one is taken.
Words header_folders_of(const Code& code, const Words& preferred = {});

// What a kata's author says of it, in compile_flags.txt and design.toml.

inline constexpr const char* flags_file = "compile_flags.txt";
inline constexpr const char* settings_file = "design.toml";

// Those that the flags name, then `src` and `.`.
Words folders_in_flags(const Code& code);

void apply_settings(Layout& layout);

}  // namespace dojo
