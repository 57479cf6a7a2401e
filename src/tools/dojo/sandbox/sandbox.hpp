#pragma once

#include "dojo/bench/bench.hpp"

namespace sandbox {

// It runs everything in bubblewrap. A tool sees the toolchain and the folder of its one step. A
// test program sees the toolchain and itself, and can write nothing of the host's.
// Throws Error, which says why, if this machine cannot do that.
dojo::Bench sandboxed_bench();

// The sandbox for anything in a room's seat, which holds a stranger's code, and else the plain
// bench.
dojo::Bench bench_for(const fs::path& folder);

// Why a sandbox failed with these errors on the system under this root, and what to do about it.
std::string remedy_for(const std::string& errors, const std::optional<fs::path>& bubblewrap,
                       const fs::path& root = "/");

}  // namespace sandbox
