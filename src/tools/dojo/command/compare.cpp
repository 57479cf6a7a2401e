#include <algorithm>
#include <iostream>
#include <sstream>

#include "dojo/command/request.hpp"
#include "dojo/command/site.hpp"
#include "dojo/compare/change_request.hpp"
#include "dojo/compare/json.hpp"
#include "dojo/compare/page.hpp"
#include "dojo/compare/side_by_side.hpp"
#include "dojo/compare/tables.hpp"
#include "support/environment.hpp"
#include "support/screen.hpp"

namespace commands {
namespace {

using dojo::Design;
using dojo::Measures;

std::size_t screen_width() {
  if (std::size_t chosen = 0; std::istringstream{support::environment("COLUMNS")} >> chosen) {
    return chosen;
  }
  return support::screen_size().value_or(support::ScreenSize{.columns = 120}).columns;
}

std::vector<Design> designs_for(const Request& request) {
  auto designs = dojo::our_designs();
  std::ranges::move(designs_in(request.with, designs), std::back_inserter(designs));
  std::vector<std::string> kept;
  kept.reserve(request.only.size());
  for (const auto& name : request.only) {
    kept.push_back(design_named(name, designs).name);
  }
  std::erase_if(designs, [&](const Design& design) {
    return design.is_ours && !request.only.empty() && std::ranges::count(kept, design.name) == 0;
  });
  return designs;
}

std::string formatted(const Design& left, const Design& right, const std::string& format) {
  if (format == "text") {
    return side_by_side(left, right, screen_width());
  }
  return format == "json"
             ? as_json(left, right)
             : lone_page(left.name + " beside " + right.name, pair_content(left, right));
}

std::string formatted(const std::vector<Design>& designs, const std::vector<Measures>& all,
                      const std::string& format) {
  if (format == "text") {
    return as_text(all);
  }
  return format == "json" ? as_json(all)
                          : lone_page(dojo::comparison_title, comparison_content(designs, all));
}

}  // namespace

Exit compare(const Request& request) {
  const auto designs = designs_for(request);
  if (request.verify_changes) {
    return verify_changes(designs, std::cout) ? Exit::done : Exit::not_yet;
  }
  if (request.words.size() == 2) {
    std::cout << formatted(design_named(request.words[0], designs),
                           design_named(request.words[1], designs), request.format);
    return Exit::done;
  }
  if (!request.words.empty()) {
    throw support::Error{"name two designs to read side by side, or measure some with --only"};
  }
  const auto all = request.folder ? export_comparison(*request.folder, designs) : measure(designs);
  std::cout << formatted(designs, all, request.format);
  const auto passes = [](const Measures& each) { return each.contract.is_done(); };
  return std::ranges::all_of(all, passes) ? Exit::done : Exit::not_yet;
}

Exit change(const Request& request) {
  const dojo::ChangeRequest dealt{dojo::Workspace::chosen_by_user(), request.name};
  const auto instructions = dealt.deal(request.folder.value_or(""));
  const auto verdict = dealt.check(dojo::code_in(dealt.folder()));
  std::cout << describe(verdict) << '\n' << (verdict.is_done() ? dealt.price_list() : instructions);
  return Exit::done;
}

}  // namespace commands
