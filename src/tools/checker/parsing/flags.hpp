#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace calisthenics {

using Flags = std::vector<std::string>;

// Flags may be written for g++, and for a build. This leaves out those that would write a file, and
// those about code generation or diagnostics that clang rejects.
Flags fit_for_checking(const Flags& flags);

// Knows how each file is to be compiled.
class FlagSource {
 public:
  // With no build folder, the include paths are guessed from where a file lies.
  FlagSource(const std::string& build_folder, const Flags& extra);

  Flags flags_for(const std::string& file) const;

 private:
  Flags recorded_flags(const std::string& file) const;

  std::string build_folder_;
  std::unique_ptr<void, void (*)(void*)> database_;
  std::map<std::string, Flags> relative_entries_;
  Flags extra_;
};

}  // namespace calisthenics
