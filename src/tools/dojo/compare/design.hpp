#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "dojo/history/code.hpp"

namespace dojo::compare {

// The keys of [concerns] in a design.toml.
inline constexpr std::array concerns{"counting-neighbours", "deciding-a-fate",
                                     "making-the-next-generation"};

struct FunctionName {
  std::string file;
  std::string function;
};

struct Design {
  std::string name{};
  std::string summary{};
  std::string tag{};             // Which Adapter its adapter.cpp defines.
  std::filesystem::path root{};  // Every other path here is relative to this one.
  std::filesystem::path folder{};
  history::Code code{};              // What is measured.
  std::vector<std::string> needs{};  // Sources that it is linked with, and not measured by.
  std::vector<std::string> libraries{};
  std::map<std::string, std::vector<FunctionName>> functions_by_concern{};

  std::filesystem::path adapter() const { return (folder / "adapter.cpp").lexically_normal(); }
};

std::filesystem::path project_folder();

// One for each folder in katas/approaches that has an adapter.
std::vector<Design> our_designs();

// A learner's solution, which is called "yours".
Design design_in(const std::filesystem::path& folder);

const Design& design_named(const std::string& name, const std::vector<Design>& designs);

// The C++ files at or under root / path, apart from adapters, tests and main.cpp.
history::Code code_at(const std::filesystem::path& root, const std::filesystem::path& path);

// Whether a file of this name is part of a design.
bool is_measured(const std::filesystem::path& file);

// Whether a file of this name is compiled, and not just included.
bool is_compiled(const std::filesystem::path& file);

}  // namespace dojo::compare
