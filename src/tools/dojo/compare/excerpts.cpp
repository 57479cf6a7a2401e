#include "dojo/compare/excerpts.hpp"

#include <algorithm>
#include <cctype>

#include "dojo/compare/outline.hpp"
#include "dojo/history/page.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

void quote(const Function& function, const std::vector<std::string_view>& lines, Excerpt& excerpt) {
  auto first = function.first_line;
  while (first > 0 && support::trimmed(lines[first - 1]).starts_with("//")) {
    --first;
  }
  if (!excerpt.lines.empty()) {
    excerpt.lines.emplace_back();
  }
  const auto margin = lines[first].find_first_not_of(" \t");
  for (auto at = first; at <= function.last_line && at < lines.size(); ++at) {
    if (support::trimmed(lines[at]).starts_with("// clang-format o")) {
      continue;
    }
    const auto cut = std::min({margin, lines[at].find_first_not_of(" \t"), lines[at].size()});
    excerpt.lines.push_back(history::printable(lines[at].substr(cut)));
  }
}

std::string place_of(const Function& function, const std::string& file, const Design& design) {
  const auto folder = design.folder.string() + '/';
  const auto name = file.substr(file.starts_with(folder) ? folder.size() : 0);
  return history::printable(function.owner.empty() ? name : name + ", in " + function.owner);
}

// Every function of that name. "Class::" before it rules out those written inside other classes.
void quote_named(const FunctionName& wanted, const Design& design, std::vector<Excerpt>& excerpts) {
  const auto source = support::read_file(design.root / wanted.file);
  auto functions = outline_of(source).functions;
  std::erase_if(functions, [&](const Function& function) {
    return wanted.function != function.name &&
           !wanted.function.ends_with(function.owner + "::" + function.name);
  });
  if (functions.empty()) {
    throw support::Error{"the design.toml of {} names '{}', which {} does not define", design.name,
                         wanted.function, wanted.file};
  }
  for (const auto& function : functions) {
    const auto place = place_of(function, wanted.file, design);
    if (excerpts.empty() || excerpts.back().place != place) {
      excerpts.push_back({.place = place});
    }
    quote(function, support::lines_of(source), excerpts.back());
  }
}

}  // namespace

std::vector<Excerpt> excerpts_on(const std::string& concern, const Design& design) {
  std::vector<Excerpt> excerpts;
  if (design.functions_by_concern.contains(concern)) {
    for (const auto& wanted : design.functions_by_concern.at(concern)) {
      quote_named(wanted, design, excerpts);
    }
  }
  return excerpts;
}

std::vector<history::Spans> highlighted(const Excerpt& excerpt) {
  std::vector<history::DiffLine> lines;
  std::ranges::transform(excerpt.lines, std::back_inserter(lines),
                         [](const std::string& line) { return history::DiffLine{.text = line}; });
  return history::highlighted(lines);
}

std::string title_of(std::string concern) {
  concern.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(concern.front())));
  return support::replaced(concern, "-", " ");
}

}  // namespace dojo::compare
