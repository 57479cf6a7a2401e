#pragma once

namespace sandbox {

// How the warden exits, if not as its program did.
enum class Status { too_slow = 121, too_much_memory, too_much_disk, broken };

// Added to the signal that ended the program, as a shell does.
inline constexpr int signalled = 128;

}  // namespace sandbox
