#pragma once

#include <string_view>
#include <vector>

#include "simulator/plane/pattern.hpp"
#include "simulator/server/routes.hpp"

namespace canvas {

struct PageFile {
  std::string_view name;
  std::string_view text;
};

// The folder `page`, as the build embedded it.
std::vector<PageFile> page_files();

// The page, which opens on this pattern, and all that it asks for.
Routes page_routes(const plane::Pattern& opening);

}  // namespace canvas
