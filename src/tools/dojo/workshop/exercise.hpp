#pragma once

#include <filesystem>
#include <string>
#include <vector>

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
};

struct Exercise {
  std::string name{};
  std::filesystem::path folder{};
  std::string goal{};
  std::vector<std::string> edit{};
  std::vector<std::string> hints{};
  std::vector<std::string> rules{};
  int waivers = 0;
  std::vector<Variant> wrong{};
  std::vector<Variant> right{};
  Expectation start{};
  std::vector<Expectation> cheats{};
};

std::filesystem::path katas_folder();

// In the order in which they are taught.
std::vector<Exercise> all_exercises();

Exercise exercise_named(const std::string& name);

// The explanation, and then each file.
std::string solution_of(const Exercise& exercise);

}  // namespace dojo
