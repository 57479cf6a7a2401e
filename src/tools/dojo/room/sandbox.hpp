#pragma once

#include "dojo/bench/bench.hpp"

namespace room {

// It runs everything in bubblewrap. A tool sees the toolchain and the folder of its one step. A
// test program sees the toolchain and itself, and can write nothing of the host's.
// Throws Error, which says why, if this machine cannot do that.
dojo::Bench sandboxed_bench();

}  // namespace room
