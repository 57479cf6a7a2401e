#include <cctype>

#include "dojo/compare/views.hpp"

namespace dojo {
namespace {

void quote(const Function& function, const std::string& file, const Design& design,
           std::vector<Excerpt>& excerpts) {
  const auto folder = design.folder.string() + '/';
  const auto name = file.substr(file.starts_with(folder) ? folder.size() : 0);
  const auto place =
      support::printable(function.owner.empty() ? name : name + ", in " + function.owner);
  if (excerpts.empty() || excerpts.back().place != place) {
    excerpts.push_back({.place = place});
  } else {
    excerpts.back().lines.emplace_back();
  }
  const auto lines = support::lines_of(design.whole.at(file));
  auto first = function.first_line - 1;
  while (first > 0 && support::trimmed(lines.at(first - 1)).starts_with("//")) {
    --first;
  }
  const auto margin = lines.at(first).find_first_not_of(" \t");
  for (auto at = first; at < std::min(function.last_line, lines.size()); ++at) {
    if (!support::trimmed(lines[at]).starts_with("// clang-format o")) {
      const auto cut = std::min({margin, lines[at].find_first_not_of(" \t"), lines[at].size()});
      excerpts.back().lines.push_back(
          {Mark::kept, support::printable(lines[at].substr(cut)), at + 1});
    }
  }
}

// The types are read for their fields and what they offer, so long functions are folded away.
void quote_types(const Outline& outline, const Design& design, std::vector<Excerpt>& excerpts) {
  for (const auto& [first, last] : outline.type_lines) {
    quote({.first_line = first, .last_line = last}, outline.file, design, excerpts);
  }
  for (const auto& function :
       outline.type_lines.empty() ? std::vector<Function>{} : outline.functions) {
    auto& lines = excerpts.back().lines;
    const auto end = std::ranges::find(lines, function.last_line, &DiffLine::number);
    const auto head = std::find_if(lines.begin(), end, [&](const DiffLine& line) {
      return line.number >= function.first_line && line.text.ends_with('{');
    });
    if (end != lines.end() && head != end) {
      head->text += " ... }";
      lines.erase(head + 1, end + 1);
    }
  }
}

// Whatever has no telling name goes with the last concern, so that no code is hidden.
std::string concern_suggested_by(const Function& function) {
  const auto name = support::lower_case(function.name);
  const auto has_any = [&](const Words& parts) {
    return std::ranges::any_of(parts,
                               [&](const auto& part) { return support::contains(name, part); });
  };
  if (has_any({"neighb", "adjacent", "around", "count", "census", "living_in"})) {
    return concerns[0];
  }
  const bool decides =
      has_any({"fate", "alive", "lives", "surviv", "rule", "state", "born", "birth", "dies"}) ||
      function.owner == "Rule" || function.owner == "Cell";
  return decides ? concerns[1] : concerns[2];
}

std::vector<Outline> outlines_of(const Design& design) {
  auto wider = design;
  for (const auto& [concern, functions] : design.functions_by_concern) {
    for (const auto& [file, name] : functions) {
      wider.code[file] = design.whole.contains(file) ? design.whole.at(file) : "";
    }
  }
  const auto inspection = wider.inspected();
  if (inspection.outlines.empty() && inspection.failure) {
    throw support::Error{"cannot read the functions of {}: {}", design.name,
                         inspection.failure->summary};
  }
  return inspection.outlines;
}

// Every function of that name. "Class::" before it rules out those written inside other classes.
void quote_named(const FunctionName& wanted, const std::vector<Outline>& outlines,
                 const Design& design, std::vector<Excerpt>& excerpts) {
  const auto outline = std::ranges::find(outlines, wanted.file, &Outline::file);
  auto functions = outline == outlines.end() ? std::vector<Function>{} : outline->functions;
  std::erase_if(functions, [&](const Function& function) {
    return wanted.function != function.name &&
           !wanted.function.ends_with(function.owner + "::" + function.name);
  });
  if (functions.empty()) {
    throw support::Error{"the design.toml of {} names '{}', which {} does not define", design.name,
                         wanted.function, wanted.file};
  }
  for (const auto& function : functions) {
    quote(function, wanted.file, design, excerpts);
  }
}

}  // namespace

std::vector<Excerpt> excerpts_on(const std::string& concern, const Design& design) {
  const auto outlines = outlines_of(design);
  std::vector<Excerpt> excerpts;
  for (const auto& outline : outlines) {
    if (concern == types_topic && design.code.contains(outline.file)) {
      quote_types(outline, design, excerpts);
    }
    for (const auto& function : outline.functions) {
      if (design.functions_by_concern.empty() && concern_suggested_by(function) == concern) {
        quote(function, outline.file, design, excerpts);
      }
    }
  }
  if (design.functions_by_concern.contains(concern)) {
    for (const auto& wanted : design.functions_by_concern.at(concern)) {
      quote_named(wanted, outlines, design, excerpts);
    }
  }
  return excerpts;
}

std::string title_of(std::string concern) {
  concern.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(concern.front())));
  return support::replaced(concern, "-", " ");
}

}  // namespace dojo
