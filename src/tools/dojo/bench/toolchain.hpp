#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

inline constexpr const char* sanitizers = "-fsanitize=address,undefined";

enum class Flavour {
  quick,        // With warnings, and GoogleMock and the standard library precompiled.
  sanitized,    // The same, under AddressSanitizer and UndefinedBehaviorSanitizer.
  bare,         // Nothing precompiled, so that a missing #include is an error.
  gmock_first,  // Only GoogleMock precompiled.
  optimised,
  gtest_first,  // Only GoogleTest precompiled.
};

// The fastest linker that the compiler can use.
class Linker {
 public:
  Linker(const fs::path& compiler, bool is_clang, const Words& library_flags);

  // Links the objects with GoogleTest into ./tests. The flags are spelt as for the compiler.
  Words command(const Words& objects, const Words& flags) const;

 private:
  Words start_;
  bool is_lld_ = false;
};

// The fastest compiler and linker at hand: $DOJO_CXX, else clang, else g++.
class Toolchain {
 public:
  static Toolchain& chosen();

  const fs::path& compiler() const { return compiler_; }
  const Linker& linker() const { return linker_; }

  // Changes when the compiler or GoogleTest does.
  const std::string& identity() const { return identity_; }

  // The start of a command. The first use of a flavour on a machine takes some seconds.
  Words compile(Flavour flavour, const Words& dialect = {});

  // The same, with nothing precompiled.
  Words flags_for(Flavour flavour, const Words& dialect) const;

  // Makes the flavour's precompiled header again if it is missing, damaged or out of date, and
  // tells whether it did.
  bool repair(Flavour flavour, bool is_out_of_date, const Words& dialect = {});

  // Throws Error, with the remedy, unless a sanitized program builds and runs.
  void require_sanitizers() const;

 private:
  Toolchain();
  fs::path prelude_for(Flavour flavour, const Words& dialect) const;

  fs::path compiler_;
  bool is_clang_;
  Words library_flags_;
  Linker linker_;
  std::string identity_;
};

// The prelude is precompiled, and is forced on the code unless its author's flags would change it.
bool has_a_prelude(Flavour flavour, const Words& dialect);

// The flags that give any code the standard headers which quick code has without including them.
Words standard_header_flags();

// What it takes to find GoogleTest's headers, where they are not among the system's.
Words googletest_flags();

}  // namespace dojo
