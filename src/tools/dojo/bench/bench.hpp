#pragma once

#include "dojo/bench/code.hpp"
#include "dojo/bench/verdict.hpp"
#include "support/process.hpp"

namespace dojo {

// Where code is built, tested and checked. Every process that meets the code is run through it.
class Bench {
 public:
  // Runs a compiler, a linker, the checker or a test program. Only a test program has a report.
  using Runner = std::function<support::Outcome(const support::Command&, std::string* report)>;

  // For our code and the user's own. No more processes run at once than there are cores.
  static Bench trusting();

  // For other people's code.
  static Bench confined(Runner runner) { return {std::move(runner), false}; }

  support::Outcome run(const support::Command& command, std::string* report = nullptr) const {
    return runner_(command, report);
  }

  // Only trusted code may include a header from outside its folder.
  Code read(const fs::path& folder) const {
    return kata_in(folder, is_trusting_ ? Includes::anywhere : Includes::inside);
  }

 private:
  Bench(Runner runner, bool is_trusting) : runner_{std::move(runner)}, is_trusting_{is_trusting} {}

  Runner runner_;
  bool is_trusting_;
};

// A runner stopped some code at one of its limits. That is the code's fault, and not the machine's.
class Overrun : public support::Error {
 public:
  Overrun(Result result, const std::string& summary)
      : support::Error{"{}", summary}, result_{result} {}

  Verdict verdict() const { return {result_, what()}; }

 private:
  Result result_;
};

}  // namespace dojo
