#pragma once

#include <string>
#include <vector>

#include "dojo/series/series.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

// A learner's saves, read as a series.
class Review : public Series {
 public:
  // Throws Error if nothing of that name has steps.
  Review(const Workspace& workspace, std::string name);

  const std::string& name() const { return name_; }
  const Save& save_at(const Step& step) const { return saves_.at(step.number - 1); }

  // A session's pair and constraints, a line each.
  const std::string& about() const { return saves_.back().about; }

  Preface preface() const override;
  const std::vector<Step>& steps() const override { return steps_; }
  Code before(const Step& step) const override;
  Code after(const Step& step) const override { return save_at(step).code; }
  Results results_of(const Step& step, Effort effort) const override;
  std::string command_for(const Step& step) const override;

 private:
  std::string name_;
  std::vector<Save> saves_;
  std::vector<Step> steps_;
};

}  // namespace dojo
