#include "dojo/history/series.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "dojo/history/git.hpp"
#include "dojo/workshop/toolchain.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace dojo::history {
namespace {

namespace fs = std::filesystem;

constexpr const char* main_kata = "life";
constexpr std::string_view routes_folder = "katas/approaches/";

bool is_a_plain_name(const std::string& name) {
  return !name.empty() && !name.starts_with('.') &&
         name.find_first_of("/*?[\\") == std::string::npos;
}

// A route is a folder whose code was changed by a commit with a Kata line.
Words series_names(const fs::path& repository) {
  const auto files =
      git(repository,
          {"log", "--basic-regexp", "--grep=^Kata:", "--format=", "--name-only", "--",
           fmt::format("{}*/src/*", routes_folder), fmt::format("{}*/test/*", routes_folder)});
  std::set<std::string> routes;
  for (auto file : support::lines_of(files)) {
    if (file.starts_with(routes_folder) && is_code(file)) {
      file.remove_prefix(routes_folder.size());
      routes.emplace(file.substr(0, file.find('/')));
    }
  }
  const bool has_main_kata = !Series{repository, main_kata}.steps().empty();
  return (has_main_kata ? Words{main_kata} : Words{}) + Words{routes.begin(), routes.end()};
}

// A shallow clone may have lost every step, and must not be taken for some other project.
bool belongs_here(const Series& series) {
  return !series.steps().empty() || (series.is_checked_out() && is_shallow(series.repository()));
}

fs::path own_checkout(const fs::path& project) {
  const auto repository = repository_around(project);
  if (!repository || !fs::equivalent(*repository, project)) {
    throw support::Error{
        "git finds no history in {}, as happens with a downloaded archive. Get the project with "
        "'git clone' instead.",
        project.string()};
  }
  return *repository;
}

fs::path repository_with_any_series(const Places& places) {
  const auto around = repository_around(places.here);
  if (around && (!series_names(*around).empty() || belongs_here({*around, main_kata}))) {
    return *around;
  }
  return own_checkout(places.project);
}

Series whole(Series series) {
  const auto& repository = series.repository();
  if (is_shallow(repository)) {
    throw support::Error{
        "{} is a shallow clone, so steps are missing. Get them with 'git fetch --unshallow'.",
        repository.string()};
  }
  if (!series.steps().empty()) {
    return series;
  }
  std::string others;
  for (const auto& name : series_names(repository)) {
    others += ' ' + name;
  }
  throw support::Error{
      "{} has no step with the line 'Kata: {}'. {}", repository.string(), series.name(),
      others.empty() ? "Get the project's history with 'git clone'." : "Its series are:" + others};
}

}  // namespace

Series::Series(fs::path repository, std::string name)
    : repository_{std::move(repository)},
      name_{std::move(name)},
      base_{name_ == main_kata ? "" : fmt::format("{}{}/", routes_folder, name_)},
      source_{base_.empty() ? "src/life/" : base_ + "src/"},
      tests_{base_.empty() ? "test/life/" : base_ + "test/"} {
  if (!is_a_plain_name(name_)) {
    throw support::Error{"'{}' cannot name a kata: give 'life' or a folder's name in {}", name_,
                         routes_folder};
  }
  read_log();
}

Words Series::limited_to_code(Words words) const {
  return std::move(words) +
         Words{"--", source_, tests_, ":(exclude,glob)**/CMakeLists.txt", ":(exclude,glob)**/*.md"};
}

void Series::read_log() {
  const auto records =
      records_in(git(repository_, limited_to_code({"log", "--reverse", "--topo-order",
                                                   "--no-merges", "--no-renames", "--name-only",
                                                   "--format=%x00%H%x00%s%x00%b%x00"})));
  for (std::size_t at = 1; at + 3 < records.size(); at += 4) {
    const auto& files = records[at + 3];
    Step step{.commit = records[at],
              .subject = records[at + 1],
              .body = records[at + 2],
              .changes_source = support::contains(files, source_),
              .changes_tests = support::contains(files, tests_)};
    if (!step.phase().empty() && step.field("Kata") == Words{name_}) {
      step.number = steps_.size() + 1;
      steps_.push_back(step);
    }
    commits_.push_back(step);
  }
}

Code Series::code_at(const std::string& commit) const {
  Words files;
  Words ids;
  for (const auto& entry :
       records_in(git(repository_, {"ls-tree", "-r", "-z", commit, "--", source_, tests_}))) {
    std::string mode;
    std::string type;
    std::string id;
    std::istringstream{entry} >> mode >> type >> id;
    const auto file = entry.substr(entry.find('\t') + 1 + base_.size());
    if (type == "blob" && is_code(file) && !support::contains(file, "/../")) {
      files.push_back(file);
      ids.push_back(id);
    }
  }
  const auto contents = read_blobs(repository_, ids);
  Code code;
  for (std::size_t index = 0; index < files.size(); ++index) {
    code[files[index]] = contents[index];
  }
  return code;
}

std::string Series::patch_of(const Step& step) const {
  return git(repository_,
             limited_to_code({"diff-tree", "--patch", "--root", "--no-commit-id", "--find-renames",
                              "--histogram", "--no-prefix", "--relative=" + base_, step.commit}));
}

bool Series::is_checked_out() const {
  return fs::exists(repository_ / source_);
}

Series open_series(const std::string& name, const Places& places) {
  if (const auto repository = repository_around(places.here)) {
    if (Series series{*repository, name}; belongs_here(series)) {
      return whole(std::move(series));
    }
  }
  return whole({own_checkout(places.project), name});
}

std::vector<Series> open_every_series(const Places& places) {
  const auto repository = repository_with_any_series(places);
  auto names = series_names(repository);
  if (std::ranges::count(names, main_kata) == 0 &&
      (names.empty() || Series{repository, main_kata}.is_checked_out())) {
    names.emplace_back(main_kata);
  }
  std::vector<Series> every;
  every.reserve(names.size());
  for (const auto& name : names) {
    every.push_back(whole({repository, name}));
  }
  return every;
}

}  // namespace dojo::history
