#pragma once

#include <cstddef>

// docs/room.md states each of these.
namespace sandbox::limits {

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

inline constexpr int processes = 32;  // Threads count too.
inline constexpr std::size_t scratch_bytes = 16 * megabyte;
inline constexpr std::size_t scratch_files = 1000;
inline constexpr std::size_t object_bytes = 64 * megabyte;
inline constexpr int tool_seconds = 60;
inline constexpr int tool_megabytes = 1536;

}  // namespace sandbox::limits

namespace sandbox {

// How the warden exits, if not as its program did.
enum class Status { too_slow = 121, too_much_memory, too_much_disk, broken };

// Added to the signal that ended the program, as a shell does.
inline constexpr int signalled = 128;

}  // namespace sandbox
