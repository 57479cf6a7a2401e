#include "dojo/coach/mutation/parts.hpp"

#include "dojo/bench/stages.hpp"

namespace dojo {

Parts parts_of(const Code& code) {
  const auto whole = with_kit(code);
  Parts parts{whole, only(whole, is_design),
              only(whole, [](const std::string& file) { return file.starts_with("tests/"); }),
              only(whole, is_adapter), Recipe{}.folders};
  parts.game = {shared_units(whole, {})};
  for (const auto& stage : units_of(names_in(only(whole, is_stage)), whole)) {
    parts.stages.push_back({parts.game.units + Units{stage}});
  }
  return parts;
}

Code design_of(const Code& code) {
  return only(code, is_design);
}

Code tests_of(const Code& code) {
  return only(code, is_for_tests);
}

}  // namespace dojo
