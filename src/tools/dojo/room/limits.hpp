#pragma once

#include "dojo/bench/basics.hpp"
#include "support/http.hpp"

namespace room {
using support::http::Refusal;
}  // namespace room

// docs/room.md states each of these.
namespace room::limits {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

inline constexpr std::size_t seats = 60;
inline constexpr std::size_t name_characters = 60;
inline constexpr std::size_t card_characters = 600;
inline constexpr std::size_t request_bytes = megabyte;
inline constexpr std::size_t path_bytes = 120;
inline constexpr std::size_t files = 100;
inline constexpr std::size_t work_bytes = 256 * kilobyte;
inline constexpr std::size_t steps = 1000;
inline constexpr std::size_t journal_bytes = 8 * megabyte;
inline constexpr std::size_t review_bytes = 32 * megabyte;  // The code of every step, added up.
inline constexpr std::size_t archive_bytes = 64 * megabyte;

}  // namespace room::limits
