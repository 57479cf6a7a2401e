#pragma once

#include <filesystem>
#include <vector>

// The only way in which the dojo takes a learner's file away. A file is renamed, and so is never
// half copied, and it never replaces another. The list is written down first, so that the next
// command can finish what a killed one began.
namespace dojo {

struct Move {
  std::filesystem::path from;
  std::filesystem::path to;
};

using Moves = std::vector<Move>;

// Both need the workspace's lock. If a move's place is taken, by a save that came just then, the
// file stays where it is.
void carry_out(const Moves& moves, const std::filesystem::path& notes);
void finish_moves(const std::filesystem::path& notes);

bool has_unfinished_moves(const std::filesystem::path& notes);

}  // namespace dojo
