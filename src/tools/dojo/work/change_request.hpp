#pragma once

#include "dojo/compare/changes.hpp"
#include "dojo/work/work.hpp"

namespace dojo {

inline constexpr const char* not_life = "your design does not play Conway's Life";

// One of the changes, dealt to a copy of a learner's own design. The original stays as it is.
class ChangeRequest : public Work {
 public:
  ChangeRequest(Workspace workspace, const Change& change)
      : Work{std::move(workspace), brief_of(change)}, change_{change} {}

  static Brief brief_of(const Change& change);

  Code start_files() const override { throw no_copy(); }
  std::optional<Opening> opening(const Bench& bench, const Origin& origin) const override;

  // Once the tests pass, the verdict has its cost beside that in two of our designs.
  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override;
  std::string briefing() const override;
  std::string solution() const override;

 private:
  support::Error no_copy() const;

  Change change_;
};

}  // namespace dojo
