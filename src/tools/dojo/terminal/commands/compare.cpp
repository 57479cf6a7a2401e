#include <iostream>
#include <list>
#include <sstream>

#include "dojo/compare/views.hpp"
#include "dojo/history/commits.hpp"
#include "dojo/render/book.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "support/screen.hpp"

// The commands that show the designs together, in the terminal or as a site with their books.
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
    return design.is_ours && !options.only.empty() && !is_among(options.only, design.name);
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

// What needs no timing is shown at once, and the listener hears of it too.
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

using Histories = std::vector<History>;

std::string folder_for(const History& history, const std::string& first) {
  return history.name() == first ? "" : "books/" + history.name() + '/';
}

std::string design_behind(const History& history) {
  return history.name() == "life" ? "value-objects" : history.name();
}

Books books_among(const Histories& histories, const std::string& first) {
  Books books;
  for (const auto& history : histories) {
    books[design_behind(history)] = folder_for(history, first) + "index.html";
  }
  return books;
}

std::vector<Link> sections_for(const Histories& histories, const std::string& first,
                               const std::string& comparison) {
  auto links = mapped(histories, [&](const auto& history) {
    return Link{history.name() == "life" ? "The kata" : history.name(),
                folder_for(history, first) + "index.html"};
  });
  if (!comparison.empty()) {
    links.push_back({"Comparison", comparison});
  }
  links.push_back({"Lessons", lessons_address});
  return links;
}

Histories our_histories() {
  try {
    return open_every_series({project_folder(), project_folder()});
  } catch (const support::Error& error) {
    std::cerr << "The site will have no books: " << error.what() << '\n';
    return {};
  }
}

// The site has the comparison at its top. The steps of the designs that are compared are built,
// unless this is a debrief of someone's own.
std::vector<Measures> export_comparison(const fs::path& folder, const std::vector<Design>& designs,
                                        const std::string& format) {
  const auto histories = our_histories();
  const Site site{folder, sections_for(histories, "", "index.html")};
  const auto write_comparison = [&](const std::vector<Measures>& all) {
    site.write("index.html", comparison_title,
               comparison_content(designs, all, books_among(histories, "")));
  };
  write_comparison({});
  write_lessons(site);
  site.announce();
  auto measures = print_measures(designs, format, write_comparison);
  std::list<Book> books;
  for (const auto& history : histories) {
    books.emplace_back(history, site, folder_for(history, ""));
  }
  const bool is_a_debrief = !std::ranges::all_of(designs, &Design::is_ours);
  for (auto book = books.begin(); const auto& history : histories) {
    const bool is_compared = std::ranges::count(designs, design_behind(history), &Design::name) > 0;
    (book++)->measure(is_compared && !is_a_debrief ? Effort::check_rules_too : Effort::none);
  }
  return measures;
}

}  // namespace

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

// The books, the comparison and the lessons as one linked site, with the chosen book at its top.
// All of it can be read within seconds, and results are filled in as they are measured.
void export_history(const HistoryOptions& options) {
  const auto first = open_series(options.kata, usual_places());
  const auto histories = open_every_series({first.repository(), first.repository()});
  const bool has_designs = fs::equivalent(first.repository(), project_folder());
  const std::string comparison = has_designs ? "compare.html" : "";
  const Site site{options.site, sections_for(histories, first.name(), comparison)};
  Book book{first, site, ""};
  write_lessons(site);
  site.announce();
  std::cerr << "Results are filled in as they are measured. Ctrl-C keeps what is there.\n";
  const auto write_comparison = [&](const std::vector<Design>& designs,
                                    const std::vector<Measures>& all) {
    site.write(comparison, comparison_title,
               comparison_content(designs, all, books_among(histories, first.name())));
  };
  if (has_designs) {
    write_comparison({}, {});
  }
  std::list<Book> others;
  for (const auto& history : histories) {
    if (history.name() != first.name()) {
      others.emplace_back(history, site, folder_for(history, first.name()));
    }
  }
  if (has_designs) {
    const auto designs = our_designs();
    write_comparison(designs, {});
    write_comparison(designs, timed(designs, measure_untimed(designs)));
  }
  if (!find_checker()) {
    std::cerr << "The calisthenics program is not built, so rule findings will not be charted.\n";
  }
  book.measure(Effort::check_rules_too);
  for (auto& other : others) {
    other.measure(options.all || options.kata == "life" ? Effort::check_rules_too : Effort::none);
  }
}

}  // namespace dojo::commands
