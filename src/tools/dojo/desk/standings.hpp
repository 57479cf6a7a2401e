#pragma once

#include "dojo/workspace/workspace.hpp"

namespace dojo {

struct Standing {
  bool done = false;
  std::size_t hints_seen = 0;

  bool operator==(const Standing&) const = default;
};

using Standings = std::map<std::string, Standing>;

fs::path standings_file(const Workspace& workspace);

// Nothing if the file is damaged. Refuses a file from a later version, which is not ours to
// rebuild.
std::optional<Standings> read_standings(const Workspace& workspace);

// Reads, changes and writes it while no other dojo does.
void update_standings(const Workspace& workspace, const std::function<void(Standings&)>& change);

}  // namespace dojo
