#pragma once

#include "dojo/bench/layout.hpp"

namespace dojo {

// One change in a series, told as a commit's message would tell it.
struct Step {
  std::string commit{};  // Only in our history.
  std::string subject{};
  std::string body{};
  bool changes_source = false;
  bool changes_tests = false;
  std::size_t number = 0;  // From 1. It stays 0 if the commit is not labelled as a step.
  std::string margin_note{};
  std::string seen_phase{};  // Of a learner's save, which has more kinds than a commit.
  Words remarks{};           // The coach's.

  // "red", "green" and so on; empty if the subject names no phase.
  std::string phase() const;
  bool is_red() const { return phase() == "red"; }

  // The subject without its phase.
  std::string title() const;

  // The body without its Kata, Chapter, Fails, Drops and Stages lines.
  std::string reason() const;

  // What follows "NAME:" on each line of the body that starts so.
  Words field(std::string_view name) const;
};

struct Chapter {
  std::string title{};
  std::vector<Step> steps{};
};

std::vector<Chapter> chapters_of(const std::vector<Step>& steps);

// By its number, or by words that only its subject has.
const Step& find_step(const std::vector<Step>& steps, const std::string& wanted);

}  // namespace dojo
