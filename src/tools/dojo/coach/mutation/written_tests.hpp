#pragma once

#include "dojo/bench/code.hpp"

// Tests as they are written, read without a compiler.
namespace dojo {

struct WrittenTest {
  std::string file{};
  std::size_t line = 0;
  Words body{};          // Its tokens.
  bool asserts = false;  // Itself or through a helper. In doubt, it does.
};

// By "Suite.Name". Helpers are looked for in all of the code.
using WrittenTests = std::map<std::string, WrittenTest>;

WrittenTests written_tests_in(const Code& code);

// "Seeds/Suite.Name/3", "Suite/0.Name" and "Suite.Name in tests/a.cpp" are written "Suite.Name".
std::string written_name_of(const std::string& test);

}  // namespace dojo
