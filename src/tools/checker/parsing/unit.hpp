#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/parsing/flags.hpp"
#include "checker/report.hpp"
#include "checker/syntax/node.hpp"

namespace calisthenics {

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

// Clang and the rules go one call deeper for each level of the code. This runs the work on a stack
// with room for that. Should even that overflow, the program ends with an error that names the
// file.
void on_deep_stack(const std::string& file, const std::function<void()>& work);

// Call this before any thread starts.
void prepare_deep_stacks();

}  // namespace calisthenics
