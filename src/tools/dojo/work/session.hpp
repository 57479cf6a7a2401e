#pragma once

#include "dojo/work/work.hpp"

namespace dojo {

// A blank slate, or a copy of the learner's own files, that imposes no design.
class Session : public Work {
 public:
  explicit Session(Workspace workspace) : Work{std::move(workspace), its_brief()} {}

  static Brief its_brief();

  Code start_files() const override;
  Code given_files() const override;
  std::optional<Opening> opening(const Bench& bench, const Origin& origin) const override;
  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override;
  std::string briefing() const override;
};

}  // namespace dojo
