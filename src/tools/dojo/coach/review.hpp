#pragma once

#include "dojo/coach/remarks/moment.hpp"
#include "dojo/render/site.hpp"

namespace dojo {

// A learner's saves, read as a series.
class Review : public Series {
 public:
  Review(Bench bench, std::string name, Journal journal);

  const std::string& name() const { return name_; }
  const Journal& journal() const { return journal_; }

  // A session's pair and constraints, a line each.
  std::string about() const { return journal_.step(steps_.size()).about; }

  // How much is built for the coach's remarks. What it has found before costs nothing.
  enum class Depth { nothing, last_steps, gaps_too };

  // Gives each step its remarks.
  void ask_the_coach(Writes writes, Depth depth);
  const Remarks& remarks_on(const Step& step) const { return remarks_.at(step.number - 1); }

  Preface preface() const override;
  const std::vector<Step>& steps() const override { return steps_; }
  Code before(const Step& step) const override;
  Code after(const Step& step) const override { return journal_.step(step.number).code; }
  Results results_of(const Step& step, Effort effort) const override;
  std::string command_for(const Step& step) const override;

 private:
  Bench bench_;
  std::string name_;
  Journal journal_;
  std::vector<Step> steps_;
  std::vector<Remarks> remarks_{journal_.lights().size()};
};

// Work that can no longer be found was the learner's own.
Writes writes_in(const Workspace& workspace, const std::string& name);

// Throws Error, which names what has steps, if this has none.
Review review_in(const Workspace& workspace, const Bench& bench, const std::string& name);

// Several workspaces at once, a row each, in the order given. There is no ranking.

struct Learner {
  std::string name{};
  std::vector<Review> reviews{};
};

// Only reads. A folder is a workspace, or holds one called `workspace`.
std::vector<Learner> learners_in(const Bench& bench, const std::vector<fs::path>& folders);

std::string overview_text(const std::vector<Learner>& learners);

// The page, and a book behind each of its lights.
void write_overview(const std::vector<Learner>& learners, const Site& site);

}  // namespace dojo
