#pragma once

#include "support/embedded.hpp"

namespace room {

support::EmbeddedFiles page_files();
support::EmbeddedFiles editor_files();  // CodeMirror's.

}  // namespace room
