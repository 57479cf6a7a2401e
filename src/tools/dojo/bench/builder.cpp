#include "dojo/bench/builder.hpp"

#include <mutex>
#include <sstream>

#include "dojo/bench/cache.hpp"
#include "dojo/bench/compiler_errors.hpp"

namespace dojo {
namespace {

constexpr support::Limits build_limits{.time = std::chrono::minutes{20},
                                       .output_bytes = std::size_t{8} << 20U};

// The shell's `times` ends with its children's user and system time, as "0m1.25s 0m0.10s".
Words timed(const Words& words) {
  return Words{"sh", "-c", R"("$@" && times)", "sh"} + words;
}

double processor_seconds_in(const std::string& times) {
  std::istringstream last_line{times.empty() ? "" : std::string{support::lines_of(times).back()}};
  double total = 0;
  double minutes = 0;
  double seconds = 0;
  for (char unit = 0; last_line >> minutes >> unit >> seconds >> unit;) {
    total += (60 * minutes) + seconds;
  }
  return total;
}

// A compiler touches much fresh memory, and huge pages save it about a twentieth of its time.
support::Outcome run_tool(const Bench& bench, const Words& words, const fs::path& folder) {
  return bench.run({.words = words,
                    .folder = folder,
                    .environment = {{"LC_ALL", "C"}, {"GLIBC_TUNABLES", "glibc.malloc.hugetlb=1"}},
                    .limits = build_limits});
}

support::Error machine_fault(const char* tool, const support::Outcome& outcome) {
  return support::Error{
      "the {} did not finish. The fault is this machine's, and not your code's.\n{}", tool,
      excerpt(outcome.errors, 10)};
}

bool blames_the_prelude(const std::string& diagnostics) {
  return !has_an_error_at_a_line(diagnostics) &&
         (support::contains(diagnostics, "precompiled header") ||
          support::contains(diagnostics, "PCH file"));
}

std::string content_of(const fs::path& file, const Unit& unit) {
  constexpr std::uintmax_t most_megabytes = 64;
  if (!exists(file)) {
    return "only checked";
  }
  if (file_size(file) > most_megabytes << 20U) {
    throw Overrun{Result::runaway_memory,
                  fmt::format("{} compiles to more than {} MB; look for a very large static array",
                              unit.file, most_megabytes)};
  }
  return support::read_file(file);
}

std::string errors_of_the_author(const std::string& errors, const Words& dialect) {
  const auto at = dialect.empty() ? std::string::npos : errors.find("error: ");
  const auto of_flags = at == std::string::npos ? "" : "compile_flags.txt: " + errors.substr(at);
  const auto theirs = has_an_error_at_a_line(errors) ? errors : of_flags;
  return blames_the_machine(errors) ? "" : theirs;
}

Object run_compiler(const Bench& bench, const Unit& unit, bool uses_the_prelude) {
  auto& toolchain = Toolchain::chosen();
  const auto& [flavour, folders, flags, dialect] = unit.recipe;
  const auto source = unit.file.starts_with('-') ? "./" + unit.file : unit.file;
  const auto start = uses_the_prelude ? toolchain.compile(flavour, dialect)
                                      : toolchain.flags_for(flavour, dialect);
  const auto words = start + include_flags_for(folders) + flags +
                     Words{"-x", "c++", "-c", source, "-o", ".object"};
  for (int attempt = 1;; ++attempt) {
    const support::TemporaryFolder scratch;
    const auto folder = lay_out(unit.code, scratch.path());
    const auto outcome =
        run_tool(bench, flavour == Flavour::optimised ? timed(words) : words, folder);
    const auto errors = support::replaced('\n' + outcome.errors, "\n./", "\n").substr(1);
    if (outcome.succeeded()) {
      return {content_of(folder / ".object", unit), errors, processor_seconds_in(outcome.output)};
    }
    const bool was_repaired = toolchain.repair(flavour, blames_the_prelude(errors), dialect);
    if (const auto theirs = errors_of_the_author(errors, dialect);
        !was_repaired && outcome.ending != support::Ending::signalled && !theirs.empty()) {
      return {.diagnostics = theirs};
    }
    if (attempt == 3) {
      throw machine_fault("compiler", outcome);
    }
  }
}

// A name such as `kill` is taken in the prelude, and free in a file that does without GoogleTest.
bool may_clash_with_the_prelude(const Unit& unit, const std::string& errors) {
  const auto has_googletest = [](const auto& file) {
    return support::contains(file.second, "gtest.h") || support::contains(file.second, "gmock.h");
  };
  return has_a_prelude(unit.recipe.flavour, unit.recipe.dialect) &&
         (std::ranges::none_of(unit.code, has_googletest) ||
          support::contains(errors, "ambiguous") || support::contains(errors, "redefinition"));
}

Object object_of(const Bench& bench, const Unit& unit) {
  for (const auto& [file, text] : unit.code) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        text.substr(0, 2).find('\0') != std::string::npos) {
      return {.diagnostics = file + ":1:1: error: this file is in UTF-16; save it as UTF-8\n"};
    }
  }
  const auto object = run_compiler(bench, unit, true);
  return object.content.empty() && may_clash_with_the_prelude(unit, object.diagnostics)
             ? run_compiler(bench, unit, false)
             : object;
}

// So that programs which are built at once compile what they share only once.
struct Turn {
  std::mutex compiling;
  std::optional<Object> failure;
};

std::shared_ptr<Turn> turn_at(const std::string& key) {
  static std::mutex finding;
  static std::map<std::string, std::weak_ptr<Turn>> turns;
  const std::scoped_lock lock{finding};
  std::erase_if(turns, [](const auto& entry) { return entry.second.expired(); });
  auto turn = turns[key].lock();
  turns[key] = turn = turn ? turn : std::make_shared<Turn>();
  return turn;
}

Unit monitor_for(const Program& program) {
  return {".monitor.cpp",
          {{".monitor.cpp", std::string{monitor_files().at("monitor.cpp")}}},
          {program.has(Flavour::gmock_first) ? Flavour::gmock_first : Flavour::quick}};
}

}  // namespace

Units units_of(const Words& files, const Code& code, const Recipe& recipe) {
  Words forced;
  for (const auto& flag : recipe.dialect) {
    for (const fs::path folder : flag.starts_with("-include") ? recipe.folders : Words{}) {
      forced.push_back(
          (folder / flag.substr(std::string_view{"-include"}.size())).lexically_normal());
    }
  }
  return mapped(files, [&](const std::string& file) {
    return Unit{file, needed_by(forced + Words{file}, code, recipe.folders), recipe};
  });
}

// After the system's, so that a learner's `time.h` does not hide <time.h>.
Words include_flags_for(const Words& folders) {
  return each(folders, [](auto& it) { return Words{"-iquote", it, "-idirafter", it}; });
}

Object compile(const Bench& bench, const Unit& unit) {
  const auto& [flavour, folders, flags, dialect] = unit.recipe;
  const auto key = key_for(Words{"object", Toolchain::chosen().identity(), unit.file,
                                 std::to_string(static_cast<int>(flavour))} +
                               folders + flags + dialect,
                           unit.code);
  const auto turn = turn_at(key);
  const std::scoped_lock lock{turn->compiling};
  if (const auto& failure = turn->failure) {
    return *failure;
  }
  if (auto known = recall(key)) {
    return {std::move(known->at("content")), known->at("diagnostics"),
            std::stod(known->at("seconds"))};
  }
  auto object = object_of(bench, unit);
  if (object.content.empty()) {
    turn->failure = object;
  } else if (const auto live =
                 only(unit.code, [](const auto& file) { return file.starts_with('/'); });
             live == read_files("/", names_in(live))) {
    remember(key, {{"content", object.content},
                   {"diagnostics", object.diagnostics},
                   {"seconds", std::to_string(object.seconds)}});
  }
  return object;
}

bool Program::has(Flavour flavour) const {
  return std::ranges::any_of(units, [&](const Unit& it) { return it.recipe.flavour == flavour; });
}

Program Program::sanitized() const {
  auto program = *this;
  for (auto& unit : program.units) {
    unit.recipe.flavour = Flavour::sanitized;
  }
  return program;
}

Executable::Executable(Bench bench, Program program)
    : bench_{std::move(bench)}, program_{std::move(program)} {
  const auto units = program_.units + Units{monitor_for(program_)};
  const auto objects =
      mapped_in_parallel(units, [&](const Unit& it) { return compile(bench_, it); });
  Words names;
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (objects[at].content.empty()) {
      diagnostics_ = objects[at].diagnostics;
      error_ = explain_compile_error(diagnostics_);
      return;
    }
    warnings_ = warnings_ + warnings_in(objects[at].diagnostics);
    if (is_source(units[at].file)) {
      names.push_back(
          fmt::format("{}/objects/{}.object", at, support::replaced(units[at].file, "../", "")));
      support::write_file(folder_ / names.back(), objects[at].content);
    }
  }
  link(names);
}

void Executable::link(const Words& objects) {
  const auto flags = program_.link_flags + (program_.is_sanitized() ? Words{sanitizers} : Words{});
  const auto words = Toolchain::chosen().linker().command(objects, flags);
  for (int attempt = 1;; ++attempt) {
    const auto outcome = run_tool(bench_, words, folder_.path());
    if (outcome.succeeded()) {
      return;
    }
    if (program_.is_sanitized()) {
      Toolchain::chosen().require_sanitizers();
    }
    diagnostics_ = outcome.errors;
    error_ = blames_the_machine(diagnostics_) ? std::nullopt : explain_link_error(diagnostics_);
    if (error_) {
      return;
    }
    if (attempt == 2) {
      throw machine_fault("linker", outcome);
    }
  }
}

}  // namespace dojo
