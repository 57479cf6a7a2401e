#pragma once

#include <string>

#include "dojo/bench/builder.hpp"
#include "dojo/compare/design.hpp"

// How a design is put on the bench.
namespace dojo {

// Its own sources and its adapter.
Units units_of(const Design& design, Flavour flavour);

// With these files of the contract. If a change is named, its tests can call the adapter too.
Program program_of(const Design& design, Flavour flavour, const Words& suites,
                   const std::string& change = "");

}  // namespace dojo
