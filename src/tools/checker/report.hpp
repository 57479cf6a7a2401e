#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "checker/rule.hpp"

namespace calisthenics {

// While checking, the file is a real path and the column counts bytes. In a Report the file is as
// the user wrote it and the column counts characters.
struct Place {
  std::string file{};
  unsigned line = 1;
  unsigned column = 1;

  auto operator<=>(const Place&) const = default;
};

struct Finding {
  Place place{};
  const Rule* rule = nullptr;
  std::string message{};
  std::string source{};
};

// As a comment gives it, so the rule may be unknown and the reason may be missing.
struct Waiver {
  Place place{};
  std::string rule{};
  std::string reason{};
  // The lines of the declaration or statement that it stands above or in, without any body.
  unsigned first_line = 0;
  unsigned last_line = 0;
  bool is_used = false;
};

// A file that does not compile.
struct Failure {
  std::string file{};
  Finding error{};  // The compiler's first. It has no rule, and no file if the flags are at fault.
};

struct Function {
  std::string name{};   // Unqualified.
  std::string owner{};  // The class that it is written inside, if any.
  unsigned first_line = 0;
  unsigned last_line = 0;
  unsigned lines = 0;    // Of code, between its braces.
  unsigned nesting = 0;  // Of control statements.
};

// A statement, a condition or a value, and the small slips that a programmer could make there.
struct Site {
  std::string form{};
  unsigned line = 0;
  unsigned start = 0;  // In bytes.
  unsigned end = 0;
  std::string text{};
  std::vector<std::string> slips{};  // Each is a text to stand in its place.
  std::string constant{};            // The constexpr function or variable that it is in, if any.
};

struct Outline {
  unsigned lines = 0;  // Neither blank nor all comment.
  unsigned types = 0;  // Classes, enumerations and aliases, outside functions.
  std::vector<Function> functions{};
  std::vector<Site> sites{};                                // Empty unless asked for.
  std::vector<std::pair<unsigned, unsigned>> type_lines{};  // First and last, of the outermost.
};

struct Report {
  Rules rules{};
  std::size_t files = 0;
  std::vector<Finding> findings{};
  std::vector<Finding> notes{};  // On tricks, each under the rule that it evades.
  std::vector<Waiver> waivers{};
  std::vector<Finding> remarks{};  // About waivers that waive nothing. They have no rule.
  std::vector<Failure> failures{};
  std::set<std::string> left_out{};           // Folders of other people's code.
  std::map<std::string, Outline> outlines{};  // By file. Empty unless asked for.
};

}  // namespace calisthenics
