#pragma once

#include <mutex>

#include "dojo/series/series.hpp"

namespace dojo {

// The commits behind one kata: "life", or a route under katas/approaches. It only ever reads.
class History : public Series {
 public:
  History(fs::path repository, std::string name);

  const fs::path& repository() const { return repository_; }
  const std::string& name() const { return name_; }

  // Oldest first: every commit that changes the code, and those of them that are labelled steps.
  const std::vector<Step>& commits() const { return commits_; }
  const std::vector<Step>& steps() const override { return steps_; }

  Preface preface() const override;
  Code before(const Step& step) const override;
  Code after(const Step& step) const override { return code_at(step.commit); }
  Results results_of(const Step& step, Effort effort) const override;
  std::string command_for(const Step& step) const override { return command("start", step.number); }

  std::string command(const char* action, std::size_t step) const;

  // Every path starts with src/ or test/.
  Code code_at(const std::string& commit) const;

  // Whether the work tree has this kata's source, with or without its history.
  bool is_checked_out() const { return exists(repository_ / source_); }

 private:
  struct Known {
    std::mutex guard;
    std::map<std::string, Code> code;
  };

  fs::path repository_;
  std::string name_;
  std::string base_;
  std::string source_;
  std::string tests_;
  std::vector<Step> commits_;
  std::vector<Step> steps_;
  std::shared_ptr<Known> known_ = std::make_shared<Known>();
};

// By subject, from the items "- `its subject`: the remark" of a Markdown file.
std::map<std::string, std::string> remarks_in(const fs::path& file);

// Where to look for a history: around the first folder, and failing that in the project's own.
struct Places {
  fs::path here{};
  fs::path project{};
};

Places usual_places();

// Each series that these give is whole and has steps. Otherwise they say how to get the history.
History open_series(const std::string& name, const Places& places);
std::vector<History> open_every_series(const Places& places);

// Builds a step alone and runs it. Only its tests get GoogleMock precompiled, so a missing #include
// is an error. A run that finishes is remembered by the code's content.
Report replay(const Code& code);

std::optional<Report> remembered_replay(const Code& code);

}  // namespace dojo
