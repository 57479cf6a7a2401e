#pragma once

#include "support/embedded.hpp"

namespace dojo {

// The sources in planted/, which the coach builds into a learner's programs.
support::EmbeddedFiles planted_files();

}  // namespace dojo
