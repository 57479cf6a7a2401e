#include <cmath>
#include <span>

#include "dojo/compare/views.hpp"
#include "support/style.hpp"

namespace dojo {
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

Table shape_table() {
  const auto of = [](std::size_t Shape::* part) {
    return [part](const Measures& each) {
      return each.shape ? count((*each.shape).*part) : Figure{"-"};
    };
  };
  const auto verdict = [](const Measures& each) {
    return Figure{each.contract.is_done() ? "passes" : "FAILS"};
  };
  const auto files = [](const Measures& each) { return count(each.files); };
  return {
      "Size and shape",
      "Lines are neither blank nor comment. Longest is the lines in a function's body.",
      {{verdict, "Contract"},
       {files, "Files", "Files", "Without tests and the adapter."},
       {of(&Shape::lines), "Lines", "Lines of code", "How much there is to read.", "Least code",
        " lines"},
       {of(&Shape::types), "Types", "Types", "Classes, enumerations and aliases: names to learn."},
       {of(&Shape::longest_function), "Longest", "Longest function", "The lines in its body.",
        "Shortest functions", " lines at most"},
       {of(&Shape::deepest_nesting), "Nesting", "Deepest nesting",
        "Loops and conditions inside one another."}}};
}

Table findings_table() {
  constexpr std::array<const char*, nine_rules.size()> explanations{
      "Functions with more than one level of indentation.",
      "Uses of else.",
      "Bare numbers and strings where a type could be.",
      "Classes that hold a collection and something more.",
      "Chains of calls that reach through an object.",
      "Names that are cut short.",
      "Classes and folders that are too large.",
      "Classes with more than two fields.",
      "Getters, setters and public fields."};
  Table table{.title = "Findings by rule", .note = "Where the code breaks the nine rules."};
  for (const auto* rule : nine_rules) {
    const auto number = table.columns.size() + 1;
    table.key += fmt::format("{}{} {}", number % 3 == 1 ? "\n" : ", ", number, rule);
    const auto findings = [rule](const Measures& each) {
      return each.findings ? count(each.findings->at(rule)) : Figure{"-"};
    };
    table.columns.push_back({findings, std::to_string(number),
                             fmt::format("Rule {}: {}", number, rule),
                             explanations.at(number - 1)});
  }
  return table;
}

Figure figure_for(const Costs& costs, Way way) {
  const auto& cost = way == Way::inside ? costs.inside : costs.outside;
  if (cost) {
    return {text_of(*cost), static_cast<double>(cost->added + cost->removed)};
  }
  if (costs.inside) {
    return {costs.inside->files == 0 ? "not needed" : "only from inside"};
  }
  return {costs.outside ? "only from outside" : "not implemented"};
}

Table changes_table(Way way) {
  auto table =
      way == Way::inside
          ? Table{"Cost of change",
                  "Files touched and lines added and removed, apart from adapters and tests."}
          : Table{"Cost of change, from outside",
                  "The same, where new files round the unchanged design can do it."};
  for (const auto& change : changes) {
    const auto best = fmt::format(
        "Cheapest {} for {}", way == Way::inside ? "change" : "change from outside", change.name);
    const auto cost = [way, name = change.name](const Measures& each) {
      return each.costs.contains(name) ? figure_for(each.costs.at(name), way) : Figure{"-"};
    };
    table.columns.push_back(
        {cost, change.name, change.title, "The bar is lines added plus lines removed.", best});
  }
  return table;
}

Table pace_table() {
  const auto of = [](double Pace::* part, double scale) {
    return [=](const Measures& each) {
      return each.pace ? amount((*each.pace).*part * scale) : Figure{"-"};
    };
  };
  const auto extent = [](const Measures& each) {
    return Figure{each.pace ? each.pace->extent : "-"};
  };
  const auto compiling = [](const Measures& each) { return amount(each.compile_seconds); };
  return {"Time and memory",
          "Processor time for 100 ticks of a 200 by 200 soup, and of one glider. Memory is\nthe "
          "soup's.",
          {{extent, "Extent"},
           {compiling, "Compile s", "Compile time, in seconds", "With optimisation."},
           {of(&Pace::soup_seconds, 1e3), "Soup ms", "A soup, in milliseconds",
            "A crowded board of random cells.", "Fastest on a crowded board", " ms"},
           {of(&Pace::glider_seconds, 1e3), "Glider ms", "A glider, in milliseconds",
            "Five cells on an empty board.", "Fastest on a nearly empty board", " ms"},
           {of(&Pace::memory_kilobytes, 1e-3), "Memory MB", "Memory, in megabytes",
            "How much the program grew during the soup."}}};
}

std::string markdown_of(const std::vector<Column>& columns, const All& all) {
  Words lines(2 + all.size(), "|");
  for (const auto& [figure_of, heading, title, explanation, best, unit] : columns) {
    auto width = std::max<std::size_t>(heading.size(), 2);
    for (const auto& each : all) {
      width = std::max(width, figure_of(each).text.size());
    }
    const auto cell = [width, is_left = title.empty()](const std::string& text) {
      return is_left ? fmt::format(" {:<{}} |", text, width)
                     : fmt::format(" {:>{}} |", text, width);
    };
    lines[0] += cell(heading);
    lines[1] += cell(std::string(width - 1, '-') + (title.empty() ? '-' : ':'));
    for (std::size_t row = 0; row < all.size(); ++row) {
      lines[2 + row] += cell(figure_of(all[row]).text);
    }
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string text_of(std::span<const Table> tables, const All& all) {
  const Column names{[](const Measures& each) { return Figure{support::printable(each.name)}; },
                     "Design"};
  return each(tables, [&](const auto& it) {
    return fmt::format("{}\n\n{}\n{}\n\n", support::styled(support::Style::bold, "### " + it.title),
                       markdown_of(std::vector{names} + it.columns, all), it.note + it.key);
  });
}

std::string failure_of(const Measures& each) {
  const auto heading = "### Why " + support::printable(each.name) + " fails";
  return each.contract.is_done()
             ? ""
             : fmt::format("{}\n\n{}\n", support::styled(support::Style::bold, heading),
                           describe(each.contract));
}

}  // namespace

std::vector<Table> all_tables() {
  return {shape_table(), findings_table(), changes_table(Way::inside), changes_table(Way::outside),
          pace_table()};
}

std::string untimed_text(const All& all) {
  const auto tables = all_tables();
  return text_of(std::span{tables}.first(tables.size() - 1), all) + each(all, failure_of);
}

std::string timed_text(const All& all) {
  auto text = text_of(std::array{pace_table()}, all);
  for (const auto& each : all) {
    for (const auto& remark : each.remarks) {
      text += support::printable(fmt::format("{}: {}\n", each.name, remark));
    }
    text += each.compile_seconds ? failure_of(each) : "";
  }
  return text + "A dash stands for a figure that was not measured.\n";
}

}  // namespace dojo
