#include "dojo/command/compare.hpp"

#include <algorithm>
#include <iostream>
#include <sstream>

#include "dojo/compare/json.hpp"
#include "dojo/compare/page.hpp"
#include "dojo/compare/side_by_side.hpp"
#include "dojo/compare/tables.hpp"
#include "support/environment.hpp"
#include "support/screen.hpp"

namespace commands {
namespace {

using namespace dojo::compare;
using support::Exit;

std::size_t screen_width() {
  if (std::size_t chosen = 0; std::istringstream{support::environment("COLUMNS")} >> chosen) {
    return chosen;
  }
  return support::screen_size().value_or(support::ScreenSize{.columns = 120}).columns;
}

std::vector<Design> designs_for(const Comparison& request) {
  auto designs = our_designs();
  if (request.with) {
    designs.push_back(design_in(*request.with));
  }
  std::vector<std::string> kept{"yours"};
  for (const auto& name : request.only) {
    kept.push_back(design_named(name, designs).name);
  }
  std::erase_if(designs, [&](const Design& design) {
    return !request.only.empty() && std::ranges::count(kept, design.name) == 0;
  });
  return designs;
}

std::string formatted(const Design& left, const Design& right, const std::string& format) {
  if (format == "text") {
    return side_by_side(left, right, screen_width());
  }
  return format == "json" ? as_json(left, right) : as_page(left, right);
}

std::string formatted(const std::vector<Measures>& all, const std::string& format) {
  if (format == "text") {
    return as_text(all);
  }
  return format == "json" ? as_json(all) : as_page(all);
}

}  // namespace

Exit compare(const Comparison& request) {
  if (request.format == "html") {
    require_pages();
  }
  const auto designs = designs_for(request);
  if (request.verify_changes) {
    return verify_changes(designs, std::cout) ? Exit::done : Exit::not_yet;
  }
  if (request.pair.size() == 2) {
    std::cout << formatted(design_named(request.pair[0], designs),
                           design_named(request.pair[1], designs), request.format);
    return Exit::done;
  }
  if (!request.pair.empty()) {
    throw support::Error{"name two designs to read side by side, or measure some with --only"};
  }
  const auto all = measure(designs);
  std::cout << formatted(all, request.format);
  const auto passes = [](const Measures& each) { return each.contract.is_done(); };
  return std::ranges::all_of(all, passes) ? Exit::done : Exit::not_yet;
}

}  // namespace commands
