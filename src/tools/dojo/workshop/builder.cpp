#include "dojo/workshop/builder.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "dojo/workshop/compiler_errors.hpp"
#include "dojo/workshop/sources.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

constexpr support::Limits build_limits{.time = std::chrono::minutes{2},
                                       .output_bytes = std::size_t{8} << 20U};

fs::path beside(fs::path file, const char* extension) {
  return file += extension;
}

std::string content_or_nothing(const fs::path& file) {
  return fs::is_regular_file(file) ? support::read_file(file) : "";
}

// The files named in a make rule, where a backslash protects a space or continues a line.
Paths dependencies_in(const std::string& rule) {
  auto text = support::replaced(support::replaced(rule, "\\\n", " "), "\\ ", "\1");
  std::istringstream words{support::replaced(support::replaced(text, "\\#", "#"), "$$", "$")};
  Paths files;
  for (std::string word; words >> word;) {
    if (!word.ends_with(':') && !word.ends_with(".gch")) {
      files.emplace_back(support::replaced(word, "\1", " "));
    }
  }
  return files;
}

std::string complaint_of(const support::Outcome& outcome) {
  if (outcome.succeeded()) {
    return "";
  }
  return outcome.errors.empty() ? "error: the compiler did not finish\n" : outcome.errors;
}

}  // namespace

Builder::Builder(Toolchain toolchain, fs::path folder, fs::path output)
    : toolchain_{std::move(toolchain)}, folder_{std::move(folder)}, output_{std::move(output)} {
  fs::create_directories(output_);
}

Builder::Program Builder::build(const std::string& name, const Paths& sources) const {
  std::vector<std::string> complaints(sources.size());
  support::in_parallel(sources.size(),
                       [&](std::size_t index) { complaints[index] = compile(sources[index]); });
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (support::contains(complaints[index], "precompiled header")) {
      toolchain_.precompile();
      complaints[index] = compile(sources[index]);
    }
    if (!complaints[index].empty()) {
      return {.error = explain_compile_error(complaints[index])};
    }
  }
  const auto program = output_ / name;
  if (const auto complaint = link(program, sources); !complaint.empty()) {
    return {.error = explain_link_error(complaint)};
  }
  return {.path = program};
}

fs::path Builder::object_for(const fs::path& source) const {
  return output_ /
         fmt::format("{}-{}.o", source.stem().string(), support::fingerprint(source.string()));
}

std::string Builder::stamp_for(const fs::path& object) const {
  auto inputs = toolchain_.compile().back();
  for (const auto& file : dependencies_in(content_or_nothing(beside(object, ".d")))) {
    inputs += file.string() + '\0' + content_or_nothing(folder_ / file);
  }
  return support::fingerprint(inputs);
}

std::string Builder::compile(const fs::path& source) const {
  const auto object = object_for(source);
  const auto stamp = beside(object, ".stamp");
  if (fs::exists(object) && content_or_nothing(stamp) == stamp_for(object)) {
    return "";
  }
  fs::remove(stamp);
  const auto before = snapshot_of(folder_);
  const Words files{
      "-iquote", "src",  "-iquote", ".",   "-MMD", "-MT", "object", "-MF", beside(object, ".d"),
      "-c",      source, "-o",      object};
  const auto outcome = support::run({.words = toolchain_.compile() + files,
                                     .folder = folder_,
                                     .environment = {{"LC_ALL", "C"}},
                                     .limits = build_limits});
  // A save during the compilation must not pass for what was compiled.
  if (const auto current = stamp_for(object);
      outcome.succeeded() && snapshot_of(folder_) == before) {
    support::write_file(stamp, current);
  }
  return complaint_of(outcome);
}

std::string Builder::link(const fs::path& program, const Paths& sources) const {
  Words objects;
  std::string inputs;
  for (const auto& source : sources) {
    objects.push_back(object_for(source));
    inputs += support::fingerprint(support::read_file(objects.back()));
  }
  inputs += toolchain_.libraries().front();
  const auto stamp = beside(program, ".stamp");
  if (fs::exists(program) && content_or_nothing(stamp) == inputs) {
    return "";
  }
  fs::remove(stamp);
  const auto outcome = support::run(
      {.words = toolchain_.link() + objects + toolchain_.libraries() + Words{"-o", program},
       .environment = {{"LC_ALL", "C"}},
       .limits = build_limits});
  if (outcome.succeeded()) {
    support::write_file(stamp, inputs);
  }
  return complaint_of(outcome);
}

}  // namespace dojo
