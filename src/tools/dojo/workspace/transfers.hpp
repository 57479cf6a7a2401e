#pragma once

#include "dojo/bench/basics.hpp"

// The only way in which the dojo takes a learner's file away. A file is renamed, and so is never
// half copied, and it never replaces another. The list is written down first, so that the next
// command can finish what a killed one began.
namespace dojo {

struct Transfer {
  fs::path from;
  fs::path to;
};

using Transfers = std::vector<Transfer>;

// Both need the workspace's lock. If a move's place is taken, by a save that came just then, the
// file stays where it is.
void carry_out(const Transfers& transfers, const fs::path& notes);
void finish_transfers(const fs::path& notes);

bool has_unfinished_transfers(const fs::path& notes);

}  // namespace dojo
