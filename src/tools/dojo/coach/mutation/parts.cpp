#include "dojo/coach/mutation/parts.hpp"

#include "dojo/bench/stages.hpp"

namespace dojo {

Parts parts_of(const Bench& bench, const Code& code) {
  const auto layout = buildable(bench, layout_of(with_kit(code)));
  auto game = layout.shared();
  std::erase_if(game, [](const Unit& unit) { return is_for_tests(unit.file); });
  const auto is_chosen = [&](const auto& file) {
    return std::ranges::count(layout.design, file) > 0;
  };
  return {layout.code,
          only(code, is_chosen),
          only(tests_of(code), is_own_code),
          only(code, is_adapter),
          layout.recipe.folders,
          layout.recipe.dialect,
          layout.programs(),
          {game, layout.link_flags}};
}

Code design_of(const Code& code) {
  return only(code, is_design);
}

Code tests_of(const Code& code) {
  return only(code, is_for_tests);
}

}  // namespace dojo
