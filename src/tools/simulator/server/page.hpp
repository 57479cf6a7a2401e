#pragma once

#include "simulator/plane/pattern.hpp"
#include "simulator/server/routes.hpp"
#include "support/embedded.hpp"

namespace canvas {

// The folder `page`, as the build embedded it.
support::EmbeddedFiles page_files();

// The page, which opens on this pattern, and all that it asks for.
Routes page_routes(const plane::Pattern& opening);

}  // namespace canvas
