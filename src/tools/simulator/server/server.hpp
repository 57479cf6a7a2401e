#pragma once

#include "simulator/plane/pattern.hpp"
#include "support/embedded.hpp"
#include "support/http.hpp"

namespace canvas {

// The folder `page`, as the build embedded it.
support::EmbeddedFiles page_files();

// Serves the page, which opens on this pattern, and all that it asks for, on 127.0.0.1.
support::http::Server serve(const plane::Pattern& opening, int port);

}  // namespace canvas
