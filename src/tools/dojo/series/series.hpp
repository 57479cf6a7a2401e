#pragma once

#include "dojo/bench/checker.hpp"
#include "dojo/bench/test_run.hpp"
#include "dojo/series/diff.hpp"
#include "dojo/series/step.hpp"

namespace dojo {

// What is not known is left empty.
struct Results {
  std::optional<Report> report{};
  std::optional<Findings> findings{};
};

// How much work is worth doing for results that are not remembered.
enum class Effort { none, run_tests, check_rules_too };

struct Preface {
  std::string name{};
  std::string title{};
  std::string introduction{};
  std::string failure_heading{};
  Words questions{};
};

// Our history, an exercise's walk-through or a learner's saves: steps, each with a change and a
// verdict. The pager and the book know nothing more of any of them.
class Series {
 public:
  virtual ~Series() = default;

  virtual Preface preface() const = 0;
  virtual const std::vector<Step>& steps() const = 0;
  virtual Code before(const Step& step) const = 0;
  virtual Code after(const Step& step) const = 0;
  virtual Results results_of(const Step& step, Effort effort) const = 0;

  // The command with which a learner takes over from the step.
  virtual std::string command_for(const Step& step) const = 0;
};

// What the step is about comes first: the tests of a red, and otherwise the source.
inline std::vector<FileDiff> in_reading_order(std::vector<FileDiff> diffs, const Step& step) {
  const auto place_of = [&](const FileDiff& diff) {
    return std::pair{is_for_tests(diff.file) != step.is_red(), diff.file};
  };
  std::ranges::sort(diffs, {}, place_of);
  return diffs;
}

inline std::vector<FileDiff> diffs_of(const Series& series, const Step& step) {
  return in_reading_order(diffs_between(series.before(step), series.after(step)), step);
}

}  // namespace dojo
