#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dojo/history/code.hpp"

namespace dojo::history {

// Builds a step alone. Unlike an exercise's toolchain it precompiles nothing but GoogleMock, and
// that only for tests, so that a missing #include is an error.
class Compiler {
 public:
  // $DOJO_CXX, else clang, else g++.
  Compiler();

  // A folder for what this compiler made. A new compiler or GoogleMock gets a new one.
  const std::filesystem::path& cache() const { return cache_; }

  // Writes the code into the folder and builds the program "tests" there. Gives the errors, if any.
  std::string build(const Code& code, const std::filesystem::path& folder) const;

 private:
  void precompile() const;
  std::filesystem::path object_for(const std::string& file, const Code& code) const;
  std::string compile(const std::string& file, const std::filesystem::path& object,
                      const std::filesystem::path& folder) const;

  std::vector<std::string> command_;
  bool is_clang_ = false;
  std::filesystem::path prelude_;
  std::filesystem::path cache_;
};

}  // namespace dojo::history
