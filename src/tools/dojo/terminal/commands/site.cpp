#include "dojo/terminal/commands/site.hpp"

#include <iostream>
#include <list>

#include "dojo/bench/project.hpp"
#include "dojo/compare/views.hpp"
#include "dojo/history/commits.hpp"
#include "dojo/render/book.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/terminal/commands/commands.hpp"

namespace dojo::commands {
namespace {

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
  std::vector<Link> links;
  for (const auto& history : histories) {
    links.push_back({history.name() == "life" ? "The kata" : history.name(),
                     folder_for(history, first) + "index.html"});
  }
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

}  // namespace

void announce(const Site& site, const char* page) {
  std::cout << fmt::format("Open {} in a browser.\n", (site.folder() / page).string())
            << std::flush;
}

// The books, the comparison and the lessons as one linked site, with the chosen book at its top.
// All of it can be read within seconds, and results are filled in as they are measured.
Exit export_history(const HistoryOptions& options) {
  const auto first = open_series(options.kata, usual_places());
  const auto histories = open_every_series({first.repository(), first.repository()});
  const bool has_designs = fs::equivalent(first.repository(), project_folder());
  const std::string comparison = has_designs ? "compare.html" : "";
  const Site site{options.site, sections_for(histories, first.name(), comparison)};
  Book book{first, site, ""};
  write_lessons(site);
  announce(site);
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
  return Exit::done;
}

// The steps of the designs that are compared are built, unless this is a debrief of someone's own.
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
  announce(site);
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

}  // namespace dojo::commands
