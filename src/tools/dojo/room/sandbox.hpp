#pragma once

#include <string>

#include "dojo/bench/verdict.hpp"
#include "support/process.hpp"

namespace room {

// The sandbox stopped some code at one of its limits. That is the code's fault.
class Overrun : public support::Error {
 public:
  Overrun(dojo::Result result, const std::string& summary)
      : support::Error{"{}", summary}, result_{result} {}

  dojo::Verdict verdict() const { return {result_, what()}; }

 private:
  dojo::Result result_;
};

// From now on the bench runs everything in bubblewrap. A tool sees the toolchain and the folder of
// its one step. A test program sees the toolchain and itself, and can write nothing of the host's.
// Throws Error, which says why, if this machine cannot do that.
void confine_the_bench();

}  // namespace room
