#pragma once

#include "support/embedded.hpp"

namespace dojo {

// The folder `monitor`, as the build embedded it.
support::EmbeddedFiles monitor_files();

}  // namespace dojo
