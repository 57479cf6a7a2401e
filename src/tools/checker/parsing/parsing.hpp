// From a file to its tree. Each group is done in the file of its name.
#pragma once

#include <algorithm>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/syntax/node.hpp"
#include "checker/syntax/words.hpp"

namespace calisthenics {

// Flags

using Flags = std::vector<std::string>;

inline bool has_option(const Flags& flags, std::initializer_list<std::string_view> options) {
  return std::ranges::any_of(flags,
                             [&](const auto& flag) { return starts_as_one_of(flag, options); });
}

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

// Unit

bool is_implementation(const std::string& file);

struct Inclusion {
  CXFile file;
  unsigned line;  // Of the main file's #include that brought it in; 0 for the main file.
};

// One file, parsed with all that it includes.
class Unit {
 public:
  // Only the preprocessing record knows which #if branches are inactive.
  Unit(const std::string& file, Flags flags,
       unsigned options = CXTranslationUnit_DetailedPreprocessingRecord);

  CXTranslationUnit handle() const { return unit_.get(); }
  // Its place has no file if the flags are at fault.
  const std::optional<Finding>& first_error() const { return first_error_; }
  std::vector<Inclusion> inclusions() const;

 private:
  std::unique_ptr<void, void (*)(CXIndex)> index_;
  std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit_;
  std::optional<Finding> first_error_;
};

// A unit with its tree, which is empty if the unit does not compile.
struct ParsedFile {
  ParsedFile(const std::string& file, const Flags& flags, const std::set<std::string>& checked);

  Unit unit;
  std::unique_ptr<Sources> sources;
  std::list<Node> nodes;
};

// Deep stack

// Clang and the rules go one call deeper for each level of the code. This runs the work on a stack
// with room for that. Should even that overflow, the program ends with an error that names the
// file.
void on_deep_stack(const std::string& file, const std::function<void()>& work);

// Call this before any thread starts.
void prepare_deep_stacks();

// Header cache

// One run's use of the precompiled headers in the user's cache.
class HeaderCache {
 public:
  // Gives nothing if there is an error, or any doubt that a plain parse would come out the same.
  std::optional<ParsedFile> parse(const std::string& file, Flags flags,
                                  const std::set<std::string>& checked);

 private:
  bool admits(const std::string& entry);

  std::mutex mutex_;
  // Were they more than the cache holds, each would push out another.
  std::set<std::string> entries_;
};

}  // namespace calisthenics
