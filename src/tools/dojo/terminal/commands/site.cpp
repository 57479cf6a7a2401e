#include "dojo/terminal/commands/site.hpp"

#include <iostream>
#include <list>

#include "dojo/bench/project.hpp"
#include "dojo/compare/views.hpp"
#include "dojo/render/book.hpp"
#include "dojo/render/lessons.hpp"

namespace commands {
namespace {

using dojo::Effort;
using dojo::History;
using Histories = std::vector<History>;

std::string folder_for(const History& history, const std::string& first) {
  return history.name() == first ? "" : "books/" + history.name() + '/';
}

std::string design_behind(const History& history) {
  return history.name() == "life" ? "value-objects" : history.name();
}

dojo::Books books_among(const Histories& histories, const std::string& first) {
  dojo::Books books;
  for (const auto& history : histories) {
    books[design_behind(history)] = folder_for(history, first) + "index.html";
  }
  return books;
}

std::vector<dojo::Link> sections_for(const Histories& histories, const std::string& first,
                                     const std::string& comparison) {
  std::vector<dojo::Link> links;
  for (const auto& history : histories) {
    links.push_back({history.name() == "life" ? "The kata" : history.name(),
                     folder_for(history, first) + "index.html"});
  }
  if (!comparison.empty()) {
    links.push_back({"Comparison", comparison});
  }
  links.push_back({"Lessons", dojo::lessons_address});
  return links;
}

Histories our_histories() {
  try {
    return dojo::open_every_series({dojo::project_folder(), dojo::project_folder()});
  } catch (const support::Error& error) {
    std::cerr << "The site will have no books: " << error.what() << '\n';
    return {};
  }
}

}  // namespace

void announce(const dojo::Site& site) {
  std::cout << fmt::format("Open {} in a browser.\n", (site.folder() / "index.html").string())
            << std::flush;
}

void export_site(const fs::path& folder, const History& first, bool builds_every_book) {
  const auto histories = dojo::open_every_series({first.repository(), first.repository()});
  const bool has_designs = fs::equivalent(first.repository(), dojo::project_folder());
  const std::string comparison = has_designs ? "compare.html" : "";
  const dojo::Site site{folder, sections_for(histories, first.name(), comparison)};
  dojo::Book book{first, site, ""};
  dojo::write_lessons(site);
  announce(site);
  std::cerr << "Results are filled in as they are measured. Ctrl-C keeps what is there.\n";
  const auto write_comparison = [&](const auto& designs, const std::vector<dojo::Measures>& all) {
    site.write(comparison, dojo::comparison_title,
               comparison_content(designs, all, books_among(histories, first.name())));
  };
  if (has_designs) {
    site.write(comparison, dojo::comparison_title, dojo::comparison_content({}, {}));
  }
  std::list<dojo::Book> others;
  for (const auto& history : histories) {
    if (history.name() != first.name()) {
      others.emplace_back(history, site, folder_for(history, first.name()));
    }
  }
  if (has_designs) {
    const auto designs = dojo::our_designs();
    write_comparison(designs, {});
    write_comparison(designs, timed(designs, measure_untimed(designs)));
  }
  if (!dojo::find_checker()) {
    std::cerr << "The calisthenics program is not built, so rule findings will not be charted.\n";
  }
  book.measure(Effort::check_rules_too);
  for (auto& other : others) {
    other.measure(builds_every_book ? Effort::check_rules_too : Effort::none);
  }
}

ComparisonSite::ComparisonSite(const fs::path& folder, std::vector<dojo::Design> designs)
    : designs_{std::move(designs)},
      histories_{our_histories()},
      site_{folder, sections_for(histories_, "", "index.html")} {
  show({});
  dojo::write_lessons(site_);
  announce(site_);
}

void ComparisonSite::show(const std::vector<dojo::Measures>& all) const {
  site_.write("index.html", dojo::comparison_title,
              comparison_content(designs_, all, books_among(histories_, "")));
}

void ComparisonSite::write_books() const {
  std::list<dojo::Book> books;
  for (const auto& history : histories_) {
    books.emplace_back(history, site_, folder_for(history, ""));
  }
  const bool is_a_debrief = !std::ranges::all_of(designs_, &dojo::Design::is_ours);
  auto book = books.begin();
  for (const auto& history : histories_) {
    const bool is_compared =
        std::ranges::count(designs_, design_behind(history), &dojo::Design::name) > 0;
    (book++)->measure(is_compared && !is_a_debrief ? Effort::check_rules_too : Effort::none);
  }
}

}  // namespace commands
