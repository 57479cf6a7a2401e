#include "dojo/compare/workbench.hpp"

#include <ranges>
#include <sstream>

#include "dojo/compare/jobs.hpp"
#include "dojo/workshop/compiler_errors.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

namespace fs = std::filesystem;

constexpr support::Limits build_limits{.time = std::chrono::minutes{5},
                                       .output_bytes = std::size_t{8} << 20U};

// The shell's `times` ends with its children's user and system time, as "0m1.25s 0m0.10s".
Words timed(const Words& words) {
  return Words{"sh", "-c", R"("$@" && times)", "sh"} + words;
}

double seconds_in(const std::string& times) {
  std::istringstream last_line{std::string{support::lines_of(times).back()}};
  double total = 0;
  double minutes = 0;
  double seconds = 0;
  for (char unit = 0; last_line >> minutes >> unit >> seconds >> unit;) {
    total += (60 * minutes) + seconds;
  }
  return total;
}

Units contract_units(const std::string& file, const Words& command) {
  return {{project_folder(), "test/contract/" + file, command + Words{"-Ikatas/approaches"}}};
}

}  // namespace

Words include_flags(const Design& design) {
  Words flags;
  const auto project = project_folder();
  for (const auto& folder :
       {design.folder / "src", fs::path{"src"}, fs::path{"include"}, fs::path{"."}, project / "src",
        project / "src/tools", project / "katas/approaches"}) {
    if (fs::is_directory(design.root / folder)) {
      flags = flags + Words{"-iquote", folder};
    }
  }
  // Last of all, so that a program of the learner's called `set` does not hide <set>.
  return flags + Words{"-idirafter", "include", "-idirafter", "src"};
}

// With each function in a section of its own, the linker drops all that a program does not call.
Words Workbench::compiler(Aim aim) const {
  const auto& quick = toolchain_.compile();
  const Words optimised{quick.front(), "-std=c++20", "-O2", "-DNDEBUG", "-pthread"};
  return (aim == Aim::quick_to_build ? quick : optimised) +
         Words{"-w", "-ffunction-sections", "-fdata-sections"};
}

Units Workbench::units_for(const Words& files, const Design& design) const {
  // A learner's main must not take the place of the tests'.
  const auto command = compiler(aim_) + include_flags(design) + Words{"-Dmain=unused_main"};
  Units units;
  for (const auto& file : files) {
    if (is_compiled(file)) {
      units.push_back({design.root, file, command});
    }
  }
  return units;
}

Units Workbench::sources_of(const Design& design) const {
  const auto files = std::views::keys(design.code);
  return units_for({files.begin(), files.end()}, design);
}

Units Workbench::adapter_of(const Design& design) const {
  return units_for({design.adapter()}, design);
}

Units Workbench::needs_of(const Design& design) const {
  const auto command = compiler(Aim::quick_to_build) + Words{"-DCHOSEN=" + design.tag};
  return units_for(design.needs, design) + contract_units("chosen.cpp", command);
}

Units Workbench::suite(const std::string& file) const {
  return contract_units(file, compiler(Aim::quick_to_build));
}

Units Workbench::race() const {
  return contract_units("race.cpp", compiler(Aim::quick_to_run));
}

void Workbench::compile(const Units& units) {
  Jobs jobs;
  for (const auto& unit : units) {
    const auto file = scratch_ / fmt::format("{}.o", objects_.size());
    if (const auto [entry, is_new] = objects_.try_emplace(unit, Object{.file = file}); is_new) {
      jobs.push_back({unit.source, [&unit, &object = entry->second] { make(unit, object); }});
    }
  }
  run_jobs("Compiling", jobs);
  for (auto& [unit, object] : objects_) {
    if (support::contains(object.errors, "precompiled header")) {
      toolchain_.precompile();
      make(unit, object);
    }
  }
}

void Workbench::make(const Unit& unit, Object& object) {
  const auto source = unit.source.starts_with('-') ? "./" + unit.source : unit.source;
  const auto outcome =
      support::run({.words = timed(unit.command + Words{"-c", source, "-o", object.file}),
                    .folder = unit.folder,
                    .environment = {{"LC_ALL", "C"}},
                    .limits = build_limits});
  object.errors = outcome.succeeded() ? "" : outcome.errors + "the compiler stopped here\n";
  object.seconds = outcome.succeeded() ? seconds_in(outcome.output) : 0;
}

double Workbench::processor_seconds(const Units& units) const {
  double total = 0;
  for (const auto& unit : units) {
    total += objects_.at(unit).seconds;
  }
  return total;
}

Verdict Workbench::link(const Units& units, const Design& design, const fs::path& program) const {
  auto words = toolchain_.link() + Words{"-Wl,--gc-sections", "-o", program};
  for (const auto& unit : units) {
    const auto& object = objects_.at(unit);
    if (!object.errors.empty()) {
      return explain_compile_error(object.errors);
    }
    words.push_back(object.file);
  }
  for (const auto& library : design.libraries + Words{"gtest_main", "gtest"}) {
    words.push_back("-l" + library);
  }
  const auto outcome =
      support::run({.words = words, .environment = {{"LC_ALL", "C"}}, .limits = build_limits});
  return outcome.succeeded() ? Verdict{} : explain_link_error(outcome.errors);
}

}  // namespace dojo::compare
