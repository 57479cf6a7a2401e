#pragma once

#include "dojo/bench/bench.hpp"

// The dojo's one client of the calisthenics program.
namespace dojo {

struct Finding {
  std::string file{};
  std::size_t line = 0;
  std::size_t column = 0;
  std::string rule{};
  std::string message{};
  std::string source{};
  std::string advice{};
};

using Findings = std::vector<Finding>;

struct Function {
  std::string name{};          // Unqualified.
  std::string owner{};         // The class that it is written inside, if any.
  std::size_t first_line = 0;  // From one.
  std::size_t last_line = 0;
  std::size_t lines = 0;    // Of code, between its braces.
  std::size_t nesting = 0;  // Of control statements.
};

// A place where a small slip could be made.
struct MutationSite {
  std::string form{};  // "statement", "condition" or "value".
  std::size_t line = 0;
  std::size_t start = 0;  // In bytes.
  std::size_t end = 0;
  std::string text{};
  Words slips{};           // Each is a text to stand in its place.
  std::string constant{};  // The constexpr function or variable that it is in, if any.
};

struct Outline {
  std::string file{};
  std::size_t lines = 0;  // Neither blank nor all comment.
  std::size_t types = 0;  // Classes, enumerations and aliases, outside functions.
  std::vector<Function> functions{};
  std::vector<MutationSite> sites{};
  std::vector<std::pair<std::size_t, std::size_t>> type_lines{};  // First and last.
};

struct Inspection {
  std::optional<Verdict> failure{};  // Why the findings are not complete.
  Findings findings{};
  Findings notes{};
  std::size_t waivers = 0;
  std::vector<Outline> outlines{};

  std::optional<Findings> all_findings() const {
    return failure ? std::nullopt : std::optional{findings};
  }
};

struct Subject {
  Code judged{};
  Code around{};  // What the judged files may include.
  Words folders{"src", "."};
  Words rules{};  // The nine, if none are named.
  bool wants_sites = false;
  Words dialect{};  // The author's own flags.
};

// $DOJO_CHECKER, else the calisthenics program beside this one.
std::optional<fs::path> find_checker();

// Answers are remembered by the checker's own file and the code's content.
Inspection inspect(const Bench& bench, const Subject& subject);
std::optional<Inspection> remembered_inspection(const Subject& subject);

// A trick that evades one of the rules counts against the code if `refuses_tricks`, and is
// otherwise only a note.
Verdict verdict_on(const Inspection& inspection, int waivers_allowed, bool refuses_tricks);

}  // namespace dojo
