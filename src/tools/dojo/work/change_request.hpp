#pragma once

#include "dojo/compare/changes.hpp"
#include "dojo/work/work.hpp"

namespace dojo {

// One of the changes, dealt to a copy of a learner's own design. The original stays as it is.
class ChangeRequest : public Work {
 public:
  ChangeRequest(Workspace workspace, const Change& change)
      : Work{std::move(workspace), brief_of(change)}, change_{change} {}

  static Brief brief_of(const Change& change);

  Code start_files() const override { throw no_copy(); }
  std::optional<Opening> opening(const Bench& bench, const Origin& origin) const override;

  // Once it is done, the verdict has its price beside those of our designs.
  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override;
  std::string briefing() const override;

 private:
  support::Error no_copy() const;
  std::string original_file() const { return "before-change/" + name(); }
  Code original_code() const;

  Change change_;
};

}  // namespace dojo
