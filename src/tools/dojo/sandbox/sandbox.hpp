#pragma once

#include "dojo/bench/bench.hpp"

namespace sandbox {

// It runs everything in bubblewrap. A tool sees the toolchain and the folder of its one step. A
// test program sees the toolchain and itself, and can write nothing of the host's.
// Throws Error, which says why, if this machine cannot do that.
dojo::Bench sandboxed_bench();

// The sandbox for anything in a room's seat, which holds a stranger's code, and else the plain
// bench.
dojo::Bench bench_for(const std::filesystem::path& folder);

}  // namespace sandbox
