#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/series/series.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

// What the learner writes. The rest is given.
enum class Writes { code, tests, both };

// What can be said of a piece of work before anyone starts it.
struct Brief {
  std::string name{};  // Of its folder and its steps.
  std::string goal{};
  fs::path task{};  // In Markdown.
  Words edit{};
  Words hints{};
  bool has_solution = false;
  bool takes_constraints = false;
  bool needs_a_design = false;
  Writes writes = Writes::code;
  bool is_own_folder = false;  // It has no start, and nothing may be written in it.
};

// What there is to begin afresh from. Each piece of work takes what it needs.
struct Origin {
  std::optional<fs::path> seed{};    // Files to begin with.
  std::optional<fs::path> design{};  // A game to be changed.
  bool carries_on = false;           // The code that is there stays.
};

struct Opening {
  Code files{};
  std::string reason = "replaced";  // Names the archive's entry for what was there.
  Code notes{};                     // For the workspace's .dojo folder.
};

// An exercise, a session, a change request or a copy of one of our steps, in one workspace. It
// knows how it starts, how it is judged and what help it has. It changes no file: the desk does.
class Work {
 public:
  Work(Workspace workspace, Brief brief)
      : workspace_{std::move(workspace)}, brief_{std::move(brief)} {}
  virtual ~Work() = default;

  const Workspace& workspace() const { return workspace_; }
  const Brief& brief() const { return brief_; }
  const std::string& name() const { return brief_.name; }
  virtual fs::path folder() const { return workspace_.folder_of(name()); }
  virtual bool is_started() const { return workspace_.has_started(name()); }

  // Throws Error, which says how to begin, if it cannot start by itself.
  virtual Code start_files() const = 0;

  // Those that come back if they are missing.
  virtual Code given_files() const { return {}; }

  // Nothing if it is always taken up as it was left.
  virtual std::optional<Opening> opening(const Bench& /*bench*/, const Origin& /*origin*/) const {
    return std::nullopt;
  }

  // The rules are those of the constraints, if it takes any.
  virtual Judgement judge(const Bench& bench, const Code& code, const Words& rules) const = 0;
  virtual Verdict confirm(const Bench& bench, const Code& code) const {
    return dojo::confirm(bench, code);
  }

  // For a terminal: where to read and to write, and what to do after a verdict.
  virtual std::string briefing() const = 0;
  virtual std::string what_next(const Verdict& /*verdict*/) const { return ""; }

  // Each throws Error if there is none.
  virtual std::string solution() const {
    throw support::Error{"{} has no solution of ours", name()};
  }
  virtual std::unique_ptr<Series> walk_through() const {
    throw support::Error{"{} has no walk-through; only an exercise has", name()};
  }

 private:
  Workspace workspace_;
  Brief brief_;
};

}  // namespace dojo
