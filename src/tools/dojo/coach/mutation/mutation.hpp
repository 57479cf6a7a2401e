#pragma once

#include "dojo/coach/mutation/parts.hpp"
#include "dojo/coach/mutation/trials.hpp"

namespace dojo {

// A program with switches, and its run with none on.
struct Switched {
  std::unique_ptr<Executable> executable{};
  Trial plain{};
};

// A design's programs, built with every mutant that compiles.
struct Mutation {
  Parts parts{};  // As they were written.
  std::vector<Outline> outlines{};
  Mutants mutants{};
  std::vector<Switched> stages{};
  Switched seeds{};  // Not built if there is no adapter.
};

inline constexpr std::size_t most_mutants = 2000;

// Throws Error, which names the cause, if the code cannot be mutated.
Mutation mutation_of(const Bench& bench, const Code& code);

}  // namespace dojo
