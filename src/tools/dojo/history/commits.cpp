#include "dojo/history/commits.hpp"

#include <sstream>

#include "dojo/series/git.hpp"

namespace dojo {
namespace {

constexpr const char* main_kata = "life";
constexpr std::string_view routes_folder = "katas/approaches/";

// CMakeLists.txt and Markdown may change without a step.
bool belongs_to_a_step(const fs::path& file) {
  return file.filename() != "CMakeLists.txt" && file.extension() != ".md";
}

// A route is a folder whose code was changed by a commit with a Kata line.
Words series_names(const fs::path& repository) {
  const auto files =
      git(repository,
          {"log", "--basic-regexp", "--grep=^Kata:", "--format=", "--name-only", "--",
           fmt::format("{}*/src/*", routes_folder), fmt::format("{}*/test/*", routes_folder)});
  std::set<std::string> routes;
  for (auto file : support::lines_of(files)) {
    if (file.starts_with(routes_folder) && belongs_to_a_step(file)) {
      file.remove_prefix(routes_folder.size());
      routes.emplace(file.substr(0, file.find('/')));
    }
  }
  const bool has_main_kata = !History{repository, main_kata}.steps().empty();
  return (has_main_kata ? Words{main_kata} : Words{}) + Words{routes.begin(), routes.end()};
}

// A shallow clone may have lost every step, and must not be taken for some other project.
bool belongs_here(const History& series) {
  return !series.steps().empty() || (series.is_checked_out() && is_shallow(series.repository()));
}

fs::path own_checkout(const fs::path& project) {
  require_trust_in(project);
  const auto repository = repository_around(project);
  if (!repository || !fs::equivalent(*repository, project)) {
    throw support::Error{
        "git finds no history in {}, as happens with a downloaded archive. Get the project with "
        "'git clone' instead.",
        project.string()};
  }
  return *repository;
}

History whole(History series) {
  const auto& repository = series.repository();
  if (is_shallow(repository)) {
    throw support::Error{
        "{} is a shallow clone, so steps are missing. Get them with 'git fetch --unshallow'.",
        repository.string()};
  }
  if (!series.steps().empty()) {
    return series;
  }
  const auto others = joined(series_names(repository), " ");
  throw support::Error{
      "{} has no step with the line 'Kata: {}'. {}", repository.string(), series.name(),
      others.empty() ? "Get the project's history with 'git clone'." : "Its series are: " + others};
}

}  // namespace

History::History(fs::path repository, std::string name)
    : repository_{std::move(repository)},
      name_{std::move(name)},
      base_{name_ == main_kata ? "" : fmt::format("{}{}/", routes_folder, name_)},
      source_{base_.empty() ? "src/life/" : base_ + "src/"},
      tests_{base_.empty() ? "test/life/" : base_ + "test/"} {
  if (name_.empty() || name_.starts_with('.') ||
      name_.find_first_of("/*?[\\") != std::string::npos) {
    throw support::Error{"'{}' cannot name a kata: give 'life' or a folder's name in {}", name_,
                         routes_folder};
  }
  const auto records = records_in(
      git(repository_, {"log", "--reverse", "--topo-order", "--no-merges", "--no-renames",
                        "--name-only", "--format=%x00%H%x00%s%x00%b%x00", "--", source_, tests_,
                        ":(exclude,glob)**/CMakeLists.txt", ":(exclude,glob)**/*.md"}));
  auto notes = remarks_in(repository_ / "docs/history-notes.md");
  for (std::size_t at = 1; at + 3 < records.size(); at += 4) {
    const auto& files = records[at + 3];
    Step step{.commit = records[at],
              .subject = records[at + 1],
              .body = records[at + 2],
              .changes_source = support::contains(files, source_),
              .changes_tests = support::contains(files, tests_),
              .margin_note = notes[records[at + 1]]};
    if (!step.phase().empty() && step.field("Kata") == Words{name_}) {
      step.number = steps_.size() + 1;
      steps_.push_back(step);
    }
    commits_.push_back(step);
  }
}

Code History::code_at(const std::string& commit) const {
  if (const std::scoped_lock lock{known_->guard}; known_->code.contains(commit)) {
    return known_->code.at(commit);
  }
  Code ids;
  for (const auto& entry :
       records_in(git(repository_, {"ls-tree", "-r", "-z", commit, "--", source_, tests_}))) {
    std::string mode;
    std::string type;
    std::string id;
    std::istringstream{entry} >> mode >> type >> id;
    const auto file = entry.substr(entry.find('\t') + 1 + base_.size());
    if (type == "blob" && belongs_to_a_step(file) && !support::contains(file, "/../")) {
      ids[file] = id;
    }
  }
  const auto code = read_blobs(repository_, ids);
  const std::scoped_lock lock{known_->guard};
  return known_->code[commit] = code;
}

Preface History::preface() const {
  return {
      .name = name_,
      .title =
          (name_ == main_kata ? "The Game of Life" : "The " + name_ + " route") + ", step by step",
      .introduction =
          "Each step is one commit: why it came next, what it changed, and what its tests "
          "printed when it was built again for this book. At a red, stop and think what you "
          "would write. Replay proves what each step's code does, and not the order in which it "
          "was written.",
      .failure_heading = "Replaying this step prints:"};
}

Code History::before(const Step& step) const {
  const auto commit = std::ranges::find(commits_, step.commit, &Step::commit);
  return commit == commits_.begin() ? Code{} : after(*std::prev(commit));
}

Results History::results_of(const Step& step, Effort effort) const {
  const auto code = after(step);
  if (effort == Effort::run_tests) {
    return {replay(code)};
  }
  const Subject subject{.judged = only(code, [](const std::string& file) {
                          return !is_for_tests(file) && is_code(file);
                        })};
  if (effort == Effort::none) {
    const auto known = remembered_inspection(subject);
    return {remembered_replay(code), known ? std::optional{known->findings} : std::nullopt};
  }
  return {replay(code), inspect(Bench::trusting(), subject).all_findings()};
}

std::string History::command(const char* action, std::size_t step) const {
  return fmt::format("./dojo history {} {}{}", action, step,
                     name_ == main_kata ? "" : " --kata " + name_);
}

std::map<std::string, std::string> remarks_in(const fs::path& file) {
  constexpr std::string_view opening = "- `";
  const auto text = text_if_there(file);
  std::map<std::string, std::string> remarks;
  std::string* last = nullptr;
  for (const auto line : support::lines_of(text)) {
    if (line.starts_with(opening)) {
      const auto end = std::min({line.find("`:"), line.rfind('`'), line.size()});
      last = &remarks[std::string{line.substr(opening.size(), end - opening.size())}];
      *last = support::trimmed(line.substr(std::min(end + 2, line.size())));
    } else if (last != nullptr && line.starts_with("  ")) {
      *last += (last->empty() ? "" : " ") + std::string{support::trimmed(line)};
    } else {
      last = nullptr;
    }
  }
  return remarks;
}

Places usual_places() {
  return {.here = fs::current_path(), .project = project_folder()};
}

History open_series(const std::string& name, const Places& places) {
  if (const auto repository = repository_around(places.here)) {
    if (History series{*repository, name}; belongs_here(series)) {
      return whole(std::move(series));
    }
  }
  return whole({own_checkout(places.project), name});
}

std::vector<History> open_every_series(const Places& places) {
  const auto around = repository_around(places.here);
  const auto repository =
      around && (!series_names(*around).empty() || belongs_here({*around, main_kata}))
          ? *around
          : own_checkout(places.project);
  auto names = series_names(repository);
  if (!is_among(names, main_kata) &&
      (names.empty() || History{repository, main_kata}.is_checked_out())) {
    names.emplace_back(main_kata);
  }
  return mapped(names, [&](const std::string& name) { return whole({repository, name}); });
}

}  // namespace dojo
