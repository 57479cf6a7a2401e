#include "dojo/compare/design.hpp"

#include "dojo/bench/stages.hpp"
#include "dojo/bench/tokens.hpp"
#include "support/toml.hpp"

namespace dojo {
namespace {

using support::items_in;
using support::text_in;
using support::texts_in;

constexpr std::size_t most_folders = 12;

std::string manual_page() {
  return project_folder() / "docs/adding-an-approach.md";
}

std::string tag_of(const Design& design) {
  const auto tokens = code_tokens_of(design.whole.at(design.adapter));
  const auto opening = std::ranges::search(tokens, Words{"Adapter", "<"}).begin();
  if (const auto closing = std::find(opening, tokens.end(), ">"); closing != tokens.end()) {
    return *std::prev(closing);
  }
  if (design.adapter_names("next_generation")) {
    return "";
  }
  throw support::Error{"{} does not define design::Adapter<Yours> or next_generation; {} shows how",
                       (design.root / design.adapter).string(), manual_page()};
}

// A path in the settings starts from the design's folder, or else from the root.
std::string located(const std::string& path, const Design& design) {
  for (const auto& candidate : {design.root / design.folder / path, design.root / path}) {
    if (fs::exists(candidate)) {
      return candidate.lexically_normal().lexically_relative(design.root);
    }
  }
  throw support::Error{"there is no {}", path};
}

Code code_at(const std::string& path, const Design& design) {
  if (fs::is_regular_file(design.root / path)) {
    return {{path, support::read_file(design.root / path)}};
  }
  return under(path, only(design.bench.read(design.root / path), is_measured));
}

void apply(const toml::table& settings, Design& design) {
  design.summary = settings["summary"].value_or(design.summary);
  for (const auto& library : texts_in(settings["libraries"])) {
    design.link_flags.push_back("-l" + library);
  }
  if (settings["sources"] || design.is_ours) {
    design.code.clear();
    for (const auto& path : settings["sources"] ? texts_in(settings["sources"]) : Words{"."}) {
      design.code.merge(code_at(located(path, design), design));
    }
  }
  design.whole.insert(design.code.begin(), design.code.end());
  for (const auto& path : texts_in(settings["needs"])) {
    const auto needed = code_at(located(path, design), design);
    design.whole.insert(needed.begin(), needed.end());
    design.needs = design.needs + names_in(only(needed, is_source));
  }
  for (const auto* concern : concerns) {
    for (const auto item : items_in(settings["concerns"][concern])) {
      design.functions_by_concern[concern].push_back(
          {located(text_in(item["file"]), design), text_in(item["function"])});
    }
  }
}

Design completed(Design design) {
  design.tag = tag_of(design);
  const auto file = (design.root / design.folder / "design.toml").lexically_normal();
  if (fs::exists(file)) {
    support::read_toml(file, [&](const toml::table& settings) { apply(settings, design); });
  } else {
    apply({}, design);
  }
  return design;
}

// As many of the folders' names, from the last, as it takes to tell this one from the others.
std::string name_for(const fs::path& folder, const std::vector<fs::path>& all,
                     const std::vector<Design>& others) {
  auto name = folder.filename();
  const auto is_shared = [&] {
    const auto ends_so = [&](const fs::path& other) {
      return other.string().ends_with('/' + name.string());
    };
    return std::ranges::count_if(all, ends_so) > 1 ||
           std::ranges::count(others, name.string(), &Design::name) > 0;
  };
  for (auto rest = folder.parent_path(); is_shared() && rest.has_filename();
       rest = rest.parent_path()) {
    name = rest.filename() / name;
  }
  return name;
}

}  // namespace

bool Design::adapter_names(const std::string& word) const {
  return is_among(code_tokens_of(whole.at(adapter)), word);
}

// Ours are known to compile, so the checker may as well precompile one set of headers for them all.
Inspection Design::inspected() const {
  const auto flags = is_ours ? standard_header_flags() : dialect;
  return inspect(bench, {.judged = code, .around = whole, .folders = folders, .dialect = flags});
}

const Code& project_code() {
  static const auto code = [] {
    Code all = under("katas/kit", code_in(katas_folder() / "kit"));
    for (const auto* folder :
         {"src/life", "src/tools/support", "src/tools/simulator", "katas/approaches"}) {
      all.merge(under(folder, code_in(project_folder() / folder)));
    }
    return all;
  }();
  return code;
}

std::vector<Design> our_designs() {
  const fs::path home = "katas/approaches";
  std::vector<Design> designs;
  for (const auto& file : support::files_under(project_folder() / home)) {
    if (file.filename() == "adapter.cpp") {
      const auto folder = home / file.parent_path();
      // A design without a src/ of its own then shares its objects with others.
      const auto own = exists(project_folder() / folder / "src") ? Words{folder / "src"} : Words{};
      designs.push_back(completed({.bench = Bench::trusting(),
                                   .name = file.parent_path(),
                                   .is_ours = true,
                                   .root = project_folder(),
                                   .folder = folder,
                                   .adapter = home / file,
                                   .whole = project_code(),
                                   .folders = own + Words{"src", "src/tools", ".", home}}));
    }
  }
  if (designs.empty()) {
    throw support::Error{"the designs are missing from {}", (project_folder() / home).string()};
  }
  return designs;
}

Design design_of(const Bench& bench, const Code& code, const fs::path& folder,
                 const std::string& name) {
  const auto adapters = names_in(only(code, is_adapter)) + Words{"kit/adapter.cpp"};
  if (!code.contains(adapters.front())) {
    throw support::Error{"{} has no adapter.cpp; {} shows how to write one", folder.string(),
                         manual_page()};
  }
  const auto layout = buildable(bench, layout_of(with_kit(code)));
  auto design = completed(
      {.bench = bench,
       .name = name,
       .summary = name == "yours" ? "Your solution" : "The solution in " + folder.string(),
       .root = fs::canonical(folder),
       .folder = ".",
       .adapter = adapters.front(),
       .code = only(code, [&](const auto& file) { return is_among(layout.design, file); }),
       .whole = overlaid(layout.code, under(".project", project_code())),
       .folders = layout.recipe.folders + Words{".project/katas/approaches", ".project/src"},
       .dialect = layout.recipe.dialect,
       .link_flags = layout.link_flags});
  for (const auto& file : layout.others) {
    if (!is_own_code(file) && !is_in_kit(file) && !is_among(design.needs, file)) {
      design.needs.push_back(file);
    }
  }
  for (const auto& note : layout.notes) {
    design.remarks.emplace_back(support::trimmed(note));
  }
  if (design.code.empty()) {
    throw support::Error{"{} has no C++ to measure, apart from its adapter, tests and main.cpp",
                         folder.string()};
  }
  return design;
}

Design design_in(const Bench& bench, const fs::path& folder, const std::string& name) {
  if (!fs::is_directory(folder)) {
    throw support::Error{"'{}' is not a folder", folder.string()};
  }
  return design_of(bench, bench.read(folder), folder, name);
}

std::vector<Design> designs_in(const std::function<Bench(const fs::path&)>& bench_for,
                               const std::vector<fs::path>& folders,
                               const std::vector<Design>& others) {
  if (folders.size() > most_folders) {
    throw support::Error{"--with takes up to {} folders, and you named {}", most_folders,
                         folders.size()};
  }
  const auto whole_path_of = [](const fs::path& folder) {
    return (fs::absolute(folder) / "").lexically_normal().parent_path();
  };
  const auto whole_paths = mapped(folders, whole_path_of);
  return mapped(folders, [&](const fs::path& folder) {
    if (std::ranges::count(whole_paths, whole_path_of(folder)) > 1) {
      throw support::Error{"you named {} twice", folder.string()};
    }
    const auto name = name_for(whole_path_of(folder), whole_paths, others);
    return design_in(bench_for(folder), folder, folders.size() == 1 ? "yours" : name);
  });
}

const Design& design_named(const std::string& name, const std::vector<Design>& designs) {
  if (const auto found = std::ranges::find(designs, name, &Design::name); found != designs.end()) {
    return *found;
  }
  const auto names = names_of(designs);
  throw support::Error{"there is no design called '{}'; there are {}.{}", name,
                       fmt::join(names, ", "), support::suggestion(name, names)};
}

}  // namespace dojo
