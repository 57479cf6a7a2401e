#include "dojo/compare/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

using All = std::vector<Measures>;

Figure count(std::size_t number) {
  return {std::to_string(number), static_cast<double>(number)};
}

// To two figures, or to the unit: a second run would not repeat any more of them.
Figure amount(std::optional<double> value) {
  if (!value) {
    return {"-"};
  }
  const int decimals =
      *value > 0 ? std::max(0, 1 - static_cast<int>(std::floor(std::log10(*value)))) : 0;
  return {fmt::format("{:.{}f}", *value, decimals), value};
}

Column column(const All& all, const std::string& heading, const std::string& title,
              const std::function<Figure(const Measures&)>& read) {
  Column made{heading, title};
  std::ranges::transform(all, std::back_inserter(made.figures), read);
  return made;
}

Table shape_table(const All& all) {
  const auto of = [](std::size_t Shape::* part) {
    return [part](const Measures& each) { return count(each.shape.*part); };
  };
  const auto verdict = [](const Measures& each) {
    return Figure{each.contract.is_done() ? "passes" : "FAILS"};
  };
  return {"Size and shape",
          "Lines are neither blank nor comment. Longest is the lines in a function's body.",
          {column(all, "Contract", "", verdict), column(all, "Files", "Files", of(&Shape::files)),
           column(all, "Lines", "Lines of code", of(&Shape::lines)),
           column(all, "Types", "Types", of(&Shape::types)),
           column(all, "Longest", "Longest function, in lines", of(&Shape::longest_function)),
           column(all, "Nesting", "Deepest nesting", of(&Shape::deepest_nesting))}};
}

Table findings_table(const All& all) {
  Table table{.title = "Findings by rule", .note = "Where the code breaks the nine rules."};
  for (const std::string rule : nine_rules) {
    const auto number = table.columns.size() + 1;
    table.key += fmt::format("{}{} {}", number % 3 == 1 ? "\n" : ", ", number, rule);
    table.columns.push_back(column(
        all, std::to_string(number), fmt::format("{} {}", number, rule), [&](const Measures& each) {
          return each.findings ? count(each.findings->at(rule)) : Figure{"-"};
        }));
  }
  return table;
}

Figure figure_for(const std::optional<Cost>& cost) {
  if (!cost) {
    return {"not implemented"};
  }
  return {
      fmt::format("{}, +{} -{}", support::counted(cost->files, "file"), cost->added, cost->removed),
      static_cast<double>(cost->added + cost->removed)};
}

Table changes_table(const All& all) {
  Table table{.title = "Cost of change",
              .note = "Files touched and lines added and removed, apart from adapters and tests."};
  for (const std::string change : changes) {
    table.columns.push_back(column(all, change, change, [&](const Measures& each) {
      return each.costs.contains(change) ? figure_for(each.costs.at(change)) : Figure{"-"};
    }));
  }
  return table;
}

Table pace_table(const All& all) {
  const auto of = [](double Pace::* part, double scale) {
    return [=](const Measures& each) {
      return each.pace ? amount((*each.pace).*part * scale) : Figure{"-"};
    };
  };
  const auto extent = [](const Measures& each) {
    return each.pace ? Figure{each.pace->is_bounded ? "bounded" : "unbounded"} : Figure{"-"};
  };
  const auto compiling = [](const Measures& each) { return amount(each.compile_seconds); };
  return {"Time and memory",
          "Processor time for 100 ticks of a 200 by 200 soup, and of one glider. Memory is\nthe "
          "soup's.",
          {column(all, "Extent", "", extent),
           column(all, "Compile s", "Compile time, in seconds", compiling),
           column(all, "Soup ms", "A soup, in milliseconds", of(&Pace::soup_seconds, 1e3)),
           column(all, "Glider ms", "A glider, in milliseconds", of(&Pace::glider_seconds, 1e3)),
           column(all, "Memory MB", "Memory, in megabytes", of(&Pace::memory_kilobytes, 1e-3))}};
}

std::string markdown_of(const std::vector<Column>& columns) {
  std::vector<std::string> lines(2 + columns.front().figures.size(), "|");
  for (const auto& [heading, title, figures] : columns) {
    auto width = std::max<std::size_t>(heading.size(), 2);
    for (const auto& figure : figures) {
      width = std::max(width, figure.text.size());
    }
    const auto cell = [width, is_left = title.empty()](const std::string& text) {
      return is_left ? fmt::format(" {:<{}} |", text, width)
                     : fmt::format(" {:>{}} |", text, width);
    };
    lines[0] += cell(heading);
    lines[1] += cell(std::string(width - 1, '-') + (title.empty() ? '-' : ':'));
    for (std::size_t row = 0; row < figures.size(); ++row) {
      lines[2 + row] += cell(figures[row].text);
    }
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

}  // namespace

std::vector<Table> tables_of(const All& all) {
  return {shape_table(all), findings_table(all), changes_table(all), pace_table(all)};
}

std::string as_text(const All& all) {
  const auto names =
      column(all, "Design", "", [](const Measures& each) { return Figure{each.name}; });
  std::vector<std::string> parts;
  for (auto [title, note, columns, key] : tables_of(all)) {
    columns.insert(columns.begin(), names);
    parts.push_back(fmt::format("{}\n\n{}\n{}\n",
                                support::styled(support::Style::bold, "### " + title),
                                markdown_of(columns), note + key));
  }
  for (const auto& each : all) {
    if (!each.contract.is_done()) {
      parts.push_back(fmt::format(
          "{}\n\n{}", support::styled(support::Style::bold, "### Why " + each.name + " fails"),
          describe(each.contract)));
    }
  }
  return fmt::format("{}", fmt::join(parts, "\n"));
}

}  // namespace dojo::compare
