#pragma once

#include "dojo/bench/builder.hpp"
#include "dojo/bench/checker.hpp"

namespace dojo {

// The keys of [concerns] in a design.toml.
inline constexpr std::array concerns{"counting-neighbours", "deciding-a-fate",
                                     "making-the-next-generation"};

struct FunctionName {
  std::string file;
  std::string function;
};

struct Design {
  Bench bench;  // Where it is built and run.
  std::string name{};
  std::string summary{};
  bool is_ours = false;
  fs::path root{};  // Every other path here is relative to this one.
  fs::path folder{};
  std::string adapter{};
  std::string tag{};  // Which design::Adapter it defines; empty for `next_generation`.
  Code code{};        // What is measured.
  Code whole{};       // With all that it may include or be linked with.
  Words folders{};    // Where its headers are.
  Words needs{};      // Sources that it is linked with, and not measured by.
  Words dialect{};    // Its author's flags for the compiler.
  Words link_flags{};
  Words remarks{};  // On what was left out.
  std::map<std::string, std::vector<FunctionName>> functions_by_concern{};

  bool adapter_names(const std::string& word) const;
  Inspection inspected() const;
};

// What the designs are built with: the kata, the engines, the adapters and the contract.
const Code& project_code();

// One for each folder in katas/approaches that has an adapter.
std::vector<Design> our_designs();

// A learner's solution: an exercise, a session, an archive's entry or a project of their own.
Design design_in(const Bench& bench, const fs::path& folder, const std::string& name = "yours");
Design design_of(const Bench& bench, const Code& code, const fs::path& folder,
                 const std::string& name);

// One is called "yours", and several go by their folders' names.
std::vector<Design> designs_in(const std::function<Bench(const fs::path&)>& bench_for,
                               const std::vector<fs::path>& folders,
                               const std::vector<Design>& others);

const Design& design_named(const std::string& name, const std::vector<Design>& designs);

// How a design is put on the bench.

// Its own sources and its adapter.
Units units_of(const Design& design, Flavour flavour);

// With these files of the contract. If a change is named, its tests can call the adapter too.
Program program_of(const Design& design, Flavour flavour, const Words& suites,
                   const std::string& change = "");

}  // namespace dojo
