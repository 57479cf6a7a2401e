#pragma once

#include <cstddef>
#include <functional>

namespace support {

// Calls job(0) to job(count - 1), as many at once as there are cores. If one throws, no more are
// begun and the exception comes out here.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace support
