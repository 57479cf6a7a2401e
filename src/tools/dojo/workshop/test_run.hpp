#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "dojo/workshop/verdict.hpp"

namespace dojo {

struct TestRun {
  Verdict verdict{};
  std::size_t passed = 0;
};

// Runs a GoogleTest program within limits and reads its JSON report. A program without tests passes
// with a count of 0. `variant` reaches the program as $DOJO_VARIANT.
TestRun run_tests(const std::filesystem::path& program, const std::string& variant = "");

}  // namespace dojo
