#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "dojo/render/site.hpp"
#include "dojo/review/review.hpp"

// Several workspaces at once, a row each, in the order given. There is no ranking.
namespace dojo {

struct Desk {
  std::string name{};
  std::vector<Review> reviews{};
};

// Only reads. A folder is a workspace, or holds one called `workspace`.
std::vector<Desk> desks_in(const std::vector<std::filesystem::path>& folders);

std::string overview_text(const std::vector<Desk>& desks);

// The page, and a book behind each of its lights.
void write_overview(const std::vector<Desk>& desks, const Site& site);

}  // namespace dojo
