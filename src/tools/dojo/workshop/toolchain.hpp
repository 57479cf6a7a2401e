#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace dojo {

using Words = std::vector<std::string>;

// The fastest compiler and linker at hand, with GoogleMock and the standard library precompiled.
class Toolchain {
 public:
  // $DOJO_CXX, else clang, else g++. The first use on a machine takes some seconds.
  Toolchain();

  // Each of these is the start of a command, to which the caller adds its files.
  const Words& compile() const { return compile_; }
  const Words& link() const { return link_; }

  // What follows the caller's objects: the kit, GoogleMock, GoogleTest and its main.
  const Words& libraries() const { return libraries_; }

  // For when the system's headers have changed under the precompiled one.
  void precompile() const;

 private:
  std::filesystem::path cache_;
  Words flags_;
  Words compile_;
  Words link_;
  Words libraries_;
};

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace dojo
