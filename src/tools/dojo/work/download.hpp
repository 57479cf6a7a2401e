#pragma once

#include "dojo/workspace/workspace.hpp"

// A whole workspace in one file. It is JSON, because a browser refuses most other kinds of file
// from a site without TLS.
namespace dojo {

std::string download_of(const Workspace& workspace);

// It also reads the .tar.gz that a room once gave. Throws Error, which names what is wrong.
Code files_in_download(const fs::path& file);

}  // namespace dojo
