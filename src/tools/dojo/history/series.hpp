#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dojo/history/code.hpp"
#include "dojo/history/step.hpp"

namespace dojo::history {

// The commits behind one kata: "life", or a route under katas/approaches. It only ever reads.
class Series {
 public:
  Series(std::filesystem::path repository, std::string name);

  const std::filesystem::path& repository() const { return repository_; }
  const std::string& name() const { return name_; }

  // Oldest first: every commit that changes the code, and those of them that are labelled steps.
  const std::vector<Step>& commits() const { return commits_; }
  const std::vector<Step>& steps() const { return steps_; }

  Code code_at(const std::string& commit) const;

  // What the step changed, as a unified diff with the same paths as its Code.
  std::string patch_of(const Step& step) const;

  // Whether the work tree has this kata's source, with or without its history.
  bool is_checked_out() const;

 private:
  std::vector<std::string> limited_to_code(std::vector<std::string> words) const;
  void read_log();

  std::filesystem::path repository_;
  std::string name_;
  std::string base_;
  std::string source_;
  std::string tests_;
  std::vector<Step> commits_;
  std::vector<Step> steps_;
};

// Where to look for a history: around the first folder, and failing that in the project's own.
struct Places {
  std::filesystem::path here{};
  std::filesystem::path project{};
};

// Each series that these give is whole and has steps. Otherwise they say how to get the history.
Series open_series(const std::string& name, const Places& places);
std::vector<Series> open_every_series(const Places& places);

}  // namespace dojo::history
