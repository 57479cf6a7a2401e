#include <iostream>
#include <sstream>

#include "dojo/compare/views.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/terminal/commands/site.hpp"
#include "support/screen.hpp"

namespace dojo::commands {
namespace {

std::size_t screen_width() {
  if (std::size_t chosen = 0; std::istringstream{support::environment("COLUMNS")} >> chosen) {
    return chosen;
  }
  return support::screen_size().value_or(support::ScreenSize{.columns = 120}).columns;
}

std::vector<Design> designs_for(const CompareOptions& options) {
  auto designs = our_designs();
  std::ranges::move(designs_in(bench_for, options.with, designs), std::back_inserter(designs));
  for (const auto& name : options.only) {
    design_named(name, designs);  // It throws if there is none.
  }
  std::erase_if(designs, [&](const Design& design) {
    return design.is_ours && !options.only.empty() &&
           std::ranges::count(options.only, design.name) == 0;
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

}  // namespace

std::vector<Measures> print_measures(
    const std::vector<Design>& designs, const std::string& format,
    const std::function<void(const std::vector<Measures>&)>& listener) {
  auto all = measure_untimed(designs);
  const auto show = [&](const std::string& text) {
    listener(all);
    std::cout << (format == "text" ? text : "") << std::flush;
  };
  show(untimed_text(all));
  all = timed(designs, all);
  show(timed_text(all));
  if (format != "text") {
    std::cout << (format == "json" ? as_json(all)
                                   : lone_page(comparison_title, comparison_content(designs, all)));
  }
  return all;
}

Exit compare(const CompareOptions& options) {
  const auto designs = designs_for(options);
  if (options.verify_changes) {
    return verify_changes(designs, std::cout) ? Exit::done : Exit::not_yet;
  }
  if (options.pair.size() == 2) {
    std::cout << formatted(design_named(options.pair[0], designs),
                           design_named(options.pair[1], designs), options.format);
    return Exit::done;
  }
  if (!options.pair.empty()) {
    throw support::Error{"name two designs to read side by side, or measure some with --only"};
  }
  const auto all = options.site ? export_comparison(*options.site, designs, options.format)
                                : print_measures(designs, options.format, [](const auto&) {});
  const auto passes = [](const Measures& each) { return each.contract.is_done(); };
  return std::ranges::all_of(all, passes) ? Exit::done : Exit::not_yet;
}

}  // namespace dojo::commands
