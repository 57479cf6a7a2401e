#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "dojo/compare/design.hpp"
#include "dojo/workshop/toolchain.hpp"
#include "dojo/workshop/verdict.hpp"
#include "support/files.hpp"

namespace dojo::compare {

// One run of the compiler.
struct Unit {
  std::filesystem::path folder{};
  std::string source{};
  Words command{};

  auto operator<=>(const Unit&) const = default;
};

using Units = std::vector<Unit>;
using dojo::operator+;

inline Units operator+(Units first, const Units& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Compiles and links in a scratch folder. A unit that several programs share is compiled once.
class Workbench {
 public:
  enum class Aim { quick_to_build, quick_to_run };

  explicit Workbench(Aim aim) : aim_{aim} {}

  Units sources_of(const Design& design) const;
  Units adapter_of(const Design& design) const;
  // All else that it takes to link the design to one of the programs from test/contract below.
  Units needs_of(const Design& design) const;
  Units suite(const std::string& file) const;
  Units race() const;

  void compile(const Units& units);

  // The rest is for units that have been compiled.
  double processor_seconds(const Units& units) const;
  Verdict link(const Units& units, const Design& design,
               const std::filesystem::path& program) const;

 private:
  struct Object {
    std::filesystem::path file{};
    std::string errors{};
    double seconds = 0;
  };

  Words compiler(Aim aim) const;
  Units units_for(const Words& files, const Design& design) const;
  static void make(const Unit& unit, Object& object);

  Aim aim_;
  Toolchain toolchain_;
  support::TemporaryFolder scratch_;
  std::map<Unit, Object> objects_;
};

// The flags that find a design's headers, for a program that runs in its root.
Words include_flags(const Design& design);

}  // namespace dojo::compare
