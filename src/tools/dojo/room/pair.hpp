#pragma once

#include "dojo/room/door.hpp"
#include "dojo/room/stored.hpp"

namespace room {

// What the room knows of a pair, apart from their workspace.
struct Pair {
  std::string name{};
  std::string token = new_token();
  std::string pages = new_token();  // Opens their review, and nothing else.
  std::string work{};               // What they saved last.
  std::string design{};             // The work that their design comes from.
  bool design_passes = false;
  int round = 0;                          // The last that their workspace was made ready for.
  std::string begun{};                    // The work that it began afresh, if any.
  std::map<std::string, int> editions{};  // For each work: it grows when the files are replaced.
  bool wants_help = false;
  bool agrees = false;  // To have their code on the projector, in this round.
  bool is_removed = false;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Pair, name, token, pages, work, design,
                                                design_passes, round, begun, editions, wants_help,
                                                agrees, is_removed)

}  // namespace room
