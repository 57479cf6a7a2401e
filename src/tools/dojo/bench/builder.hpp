#pragma once

#include "dojo/bench/bench.hpp"
#include "dojo/bench/toolchain.hpp"
#include "support/embedded.hpp"

namespace dojo {

struct Recipe {
  Flavour flavour = Flavour::quick;
  Words folders{"src", "."};  // Where headers are looked for.
  Words flags{};
  Words dialect{};  // The author's own flags.
};

// One run of the compiler. It sees nothing but this, so this is all that the cache must know.
struct Unit {
  std::string file{};
  Code code{};
  Recipe recipe{};
};

using Units = std::vector<Unit>;

Units units_of(const Words& files, const Code& code, const Recipe& recipe = {});

// The flags by which a compiler or the checker finds the headers in these folders.
Words include_flags_for(const Words& folders);

struct Object {
  std::string content{};
  std::string diagnostics{};
  double seconds = 0;  // Of the processor. Only an optimised unit is timed.
};

// The content is empty if the code is at fault. Throws Error if the machine is.
Object compile(const Bench& bench, const Unit& unit);

// Linked with GoogleMock, GoogleTest's main and the monitor. A header is compiled and not linked.
struct Program {
  Units units{};
  Words link_flags{};
  Code files{};  // What its tests find in their folder.

  bool has(Flavour flavour) const;
  bool is_sanitized() const { return has(Flavour::sanitized); }
  Program sanitized() const;
};

// A program as built, in a folder that lasts as long as this.
class Executable {
 public:
  Executable(Bench bench, Program program);

  const Bench& bench() const { return bench_; }
  const Program& program() const { return program_; }
  fs::path path() const { return folder_ / "tests"; }
  const std::optional<Verdict>& error() const { return error_; }
  const Words& warnings() const { return warnings_; }

  // All that the compiler or the linker said of the error.
  const std::string& diagnostics() const { return diagnostics_; }

 private:
  void link(const Words& objects);

  Bench bench_;
  Program program_;
  support::TemporaryFolder folder_;
  std::optional<Verdict> error_;
  Words warnings_;
  std::string diagnostics_;
};

// The folder `monitor`, as the build embedded it.
support::EmbeddedFiles monitor_files();

}  // namespace dojo
