#pragma once

#include <cstdint>

#include "dojo/desk/constraints.hpp"
#include "dojo/room/stored.hpp"
#include "dojo/work/work.hpp"

namespace room {

// Seconds on the calendar, which go on while the host is stopped.
using Time = std::int64_t;

Time time_now();

// Throws Refusal if the room has no work of that name.
const dojo::Brief& brief_named(const std::string& name);

// What the whole room works on.
struct Round {
  int number = 0;
  std::string work{};  // An exercise, "session" or a change. Empty leaves them all open.
  std::string card{};  // The facilitator's own words.
  dojo::Words rules{};
  int baby_steps = 0;
  bool tcr = false;
  bool carries_on = false;  // A session keeps the last one's code.
  Time ends = 0;            // Zero is never.
  bool predicts = false;    // A pair says red or green before each verdict.
  std::string seed{};       // The folder that a session begins from, if not a blank one.
  int undoes = 0;           // The number of the round that this one takes back.

  dojo::Constraints constraints() const;
};

// NOLINTNEXTLINE(misc-const-correctness)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Round, number, work, card, rules, baby_steps, tcr,
                                                carries_on, ends, predicts, seed, undoes)

// Both throw Error, which names what is wrong with the request.
Round round_asked_for(const Json& request);
Time end_asked_for(const Json& request);

Json view_of(const Round& round);

}  // namespace room
