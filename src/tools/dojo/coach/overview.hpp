#pragma once

#include "dojo/coach/review.hpp"
#include "dojo/render/site.hpp"

// Several workspaces at once, a row each, in the order given. There is no ranking.
namespace dojo {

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
