#pragma once

#include "dojo/bench/layout.hpp"

namespace dojo {

// One version of a learner's code, sorted as the coach needs it.
struct Parts {
  Code code{};  // All of it, with our kit.
  Code design{};
  Code tests{};  // With their helpers.
  Code adapter{};
  Words folders{};
  Words dialect{};
  std::vector<Program> stages{};
  Program game{};  // The design and its adapter, with no test.
};

Parts parts_of(const Bench& bench, const Code& code);

// By the files' names alone, which is quicker.
Code design_of(const Code& code);
Code tests_of(const Code& code);

}  // namespace dojo
