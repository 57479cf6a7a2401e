#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "dojo/workshop/workspace.hpp"

namespace dojo {

struct Standing {
  bool done = false;
  std::size_t hints_seen = 0;

  bool operator==(const Standing&) const = default;
};

using Progress = std::map<std::string, Standing>;

std::filesystem::path progress_file(const Workspace& workspace);

// Nothing if the file is damaged. Refuses a file from a later version, which is not ours to
// rebuild.
std::optional<Progress> read_progress(const Workspace& workspace);

void write_progress(const Workspace& workspace, const Progress& progress);

}  // namespace dojo
