#include "dojo/compare/changes.hpp"

namespace dojo {
namespace {

// With each function in a section of its own, the linker drops all that a program does not call.
#ifdef __APPLE__
constexpr const char* drop_what_is_unused = "-Wl,-dead_strip";
#else
constexpr const char* drop_what_is_unused = "-Wl,--gc-sections";
#endif

// A learner's main must not take the place of the tests'. Code from an exercise may lean on the
// headers that the dojo precompiles.
Recipe recipe_for(const Design& design, Flavour flavour) {
  Recipe recipe{flavour,
                design.folders,
                {"-ffunction-sections", "-fdata-sections", "-Dmain=unused_main"},
                design.dialect};
  // The adapter's headers need C++20.
  std::erase_if(recipe.dialect, [](const auto& flag) {
    return flag.starts_with("-std=") && support::contains(flag, "++1");
  });
  if (flavour == Flavour::optimised && design.tag.empty()) {
    recipe.flags = recipe.flags + standard_header_flags();
  }
  return recipe;
}

Units contract_units(const std::string& file, Flavour flavour, const Words& flags = {}) {
  return units_of({"katas/kit/contract/" + file}, project_code(),
                  {flavour, {"katas/approaches", "katas"}, flags});
}

Units connections_of(const Design& design, Flavour flavour, const std::string& change) {
  Words flags{"-DCHOSEN=" + (design.tag.empty() ? "Yours" : design.tag)};
  if (design.adapter_names("fixed_board")) {
    flags.emplace_back("-DHAS_FIXED_BOARD");
  }
  if (!change.empty()) {
    flags.push_back("-DWITH_" + support::replaced(change, "-", "_"));
  }
  const bool makes_pictures = design.tag.empty();
  if (makes_pictures && !change.empty() && design.adapter_names(change_named(change).function)) {
    flags.emplace_back("-DADAPTER_HAS_THE_CHANGE");
  }
  return contract_units("chosen.cpp", Flavour::quick, flags) +
         (makes_pictures ? contract_units("picture_adapter.cpp", flavour, flags) : Units{}) +
         units_of({"katas/kit/picture.cpp"}, project_code(),
                  {makes_pictures ? flavour : Flavour::quick, {"katas"}});
}

}  // namespace

Units units_of(const Design& design, Flavour flavour) {
  return units_of(names_in(only(design.code, is_source)) + Words{design.adapter}, design.whole,
                  recipe_for(design, flavour));
}

// The design comes first, so that the linker keeps its optimised copy of any shared template.
Program program_of(const Design& design, Flavour flavour, const Words& suites,
                   const std::string& change) {
  Program program{units_of(design, flavour) +
                      units_of(design.needs, design.whole, recipe_for(design, flavour)) +
                      connections_of(design, flavour, change),
                  design.link_flags + Words{drop_what_is_unused}};
  for (const auto& suite : suites) {
    program.units = program.units + contract_units(suite, Flavour::quick);
  }
  return program;
}

}  // namespace dojo
