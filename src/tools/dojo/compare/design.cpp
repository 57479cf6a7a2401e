#include "dojo/compare/design.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "dojo/compare/tokens.hpp"
#include "dojo/workshop/exercise.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

namespace fs = std::filesystem;
using View = toml::node_view<const toml::node>;

bool is_for_tests(const fs::path& part) {
  const auto stem = support::lower_case(part.stem().string());
  return stem == "test" || stem == "tests" || stem.starts_with("test_") ||
         stem.ends_with("_test") || stem.ends_with("_tests");
}

std::string tag_in(const fs::path& adapter) {
  const auto tokens = tokens_of(support::read_file(adapter));
  const auto opening = std::ranges::adjacent_find(tokens, [](const Token& one, const Token& next) {
    return one.text + next.text == "Adapter<";
  });
  const auto closing = std::ranges::find(opening, tokens.end(), ">", &Token::text);
  if (closing != tokens.end()) {
    return std::prev(closing)->text;
  }
  throw support::Error{"{} does not define design::Adapter<Yours>; {} shows how", adapter.string(),
                       (project_folder() / "docs/adding-an-approach.md").string()};
}

std::string text_in(View node) {
  if (const auto text = node.value<std::string>()) {
    return *text;
  }
  throw support::Error{"a list lacks a name in quotes, a `file` or a `function`"};
}

std::vector<View> items_in(View node) {
  std::vector<View> items;
  for (std::size_t index = 0; node[index]; ++index) {
    items.push_back(node[index]);
  }
  if (node && !node.is_array()) {
    throw support::Error{"line {} should hold a list", node.node()->source().begin.line};
  }
  return items;
}

std::vector<std::string> texts_in(View node) {
  std::vector<std::string> texts;
  std::ranges::transform(items_in(node), std::back_inserter(texts), text_in);
  return texts;
}

// A path in the settings starts from the design's folder, or else from the root.
std::string located(const std::string& path, const Design& design) {
  for (const auto& candidate : {design.folder / path, fs::path{path}}) {
    if (fs::exists(design.root / candidate)) {
      return candidate.lexically_normal();
    }
  }
  throw support::Error{"there is no {}", path};
}

void apply(const toml::table& settings, Design& design) {
  design.summary = settings["summary"].value_or(design.summary);
  design.libraries = texts_in(settings["libraries"]);
  for (const auto& path :
       settings["sources"] ? texts_in(settings["sources"]) : std::vector<std::string>{"."}) {
    design.code.merge(code_at(design.root, located(path, design)));
  }
  for (const auto& path : texts_in(settings["needs"])) {
    for (const auto& [file, content] : code_at(design.root, located(path, design))) {
      design.needs.push_back(file);
    }
  }
  for (const auto* concern : concerns) {
    for (const auto item : items_in(settings["concerns"][concern])) {
      design.functions_by_concern[concern].push_back(
          {located(text_in(item["file"]), design), text_in(item["function"])});
    }
  }
}

Design completed(Design design) {
  design.tag = tag_in(design.root / design.adapter());
  const auto file = (design.root / design.folder / "design.toml").lexically_normal();
  try {
    apply(toml::parse(fs::exists(file) ? support::read_file(file) : ""), design);
  } catch (const toml::parse_error& error) {
    throw support::Error{"{}:{}: {}", file.string(), error.source().begin.line,
                         error.description()};
  } catch (const support::Error& error) {
    throw support::Error{"{}: {}", file.string(), error.what()};
  }
  return design;
}

}  // namespace

fs::path project_folder() {
  return (katas_folder() / "..").lexically_normal();
}

std::vector<Design> our_designs() {
  const fs::path home = "katas/approaches";
  std::vector<Design> designs;
  for (const auto& file : support::files_under(project_folder() / home)) {
    if (file.filename() == "adapter.cpp") {
      const auto name = file.parent_path();
      designs.push_back(completed({.name = name, .root = project_folder(), .folder = home / name}));
    }
  }
  if (designs.empty()) {
    throw support::Error{"the designs are missing from {}", (project_folder() / home).string()};
  }
  return designs;
}

Design design_in(const fs::path& folder) {
  if (!fs::is_directory(folder)) {
    throw support::Error{"'{}' is not a folder", folder.string()};
  }
  if (!fs::exists(folder / "adapter.cpp")) {
    throw support::Error{"{} has no adapter.cpp; {} shows how to write one", folder.string(),
                         (project_folder() / "docs/adding-an-approach.md").string()};
  }
  auto design = completed(
      {.name = "yours", .summary = "Your solution", .root = fs::canonical(folder), .folder = "."});
  if (design.code.empty()) {
    throw support::Error{"{} has no C++ to measure, apart from its adapter, tests and main.cpp",
                         folder.string()};
  }
  return design;
}

const Design& design_named(const std::string& name, const std::vector<Design>& designs) {
  std::vector<std::string> names;
  for (const auto& design : designs) {
    if (design.name == name) {
      return design;
    }
    names.push_back(design.name);
  }
  throw support::Error{"there is no design called '{}'; there are {}.{}", name,
                       fmt::join(names, ", "), support::suggestion(name, names)};
}

history::Code code_at(const fs::path& root, const fs::path& path) {
  if (fs::is_regular_file(root / path)) {
    return {{path, support::read_file(root / path)}};
  }
  history::Code code;
  for (const auto& file : support::files_under(root / path)) {
    if (is_measured(file)) {
      code[(path / file).lexically_normal()] = support::read_file(root / path / file);
    }
  }
  return code;
}

bool is_measured(const fs::path& file) {
  static const std::set<fs::path> headers{".hpp", ".h",   ".hh",  ".hxx",
                                          ".inl", ".ipp", ".tpp", ".inc"};
  return (is_compiled(file) || headers.contains(file.extension())) && *file.begin() != "kit" &&
         file.stem() != "adapter" && file.stem() != "main" &&
         std::ranges::none_of(file, is_for_tests);
}

bool is_compiled(const fs::path& file) {
  return file.extension() == ".cpp" || file.extension() == ".cc" || file.extension() == ".cxx";
}

}  // namespace dojo::compare
