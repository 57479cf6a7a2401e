#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

// An implementation that the learner's tests are tried against.
struct Variant {
  std::string name;
  std::string description;
};

// A verdict that the exercise's author has promised, by its label and some of its words.
struct Expectation {
  std::string name;
  std::string verdict;
  std::string says;
  // The files in which a cheat keeps the start's text, and not the solution's.
  Words unsolved{};
};

struct Exercise {
  std::string name{};
  fs::path folder{};
  std::string goal{};
  Words edit{};
  std::string suite{};
  Words hints{};
  Words rules{};
  int waivers = 0;
  bool is_sanitized = false;
  std::vector<Variant> wrong{};
  std::vector<Variant> right{};
  std::vector<Variant> loopholes{};
  Expectation start{};
  std::vector<Expectation> cheats{};
};

// In the order in which they are taught.
const std::vector<Exercise>& all_exercises();

Exercise exercise_named(const std::string& name);

// Whether a file of start/ is ours to keep as it is, and not the learner's to edit.
bool is_given(const Exercise& exercise, const std::string& file);

// The tests that it takes from the kit, under the names that they have in the learner's folder.
Code suite_of(const Exercise& exercise);

// The code of start/ and the suite, with each of these folders of the exercise laid over it.
Code code_of(const Exercise& exercise, const Words& layers = {});

// The folders of the other solutions, such as "alternatives/lookup-table".
Words alternatives_of(const Exercise& exercise);

// For each solution, the explanation and then each file.
std::string solution_of(const Exercise& exercise);

}  // namespace dojo
