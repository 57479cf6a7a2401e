#include <clang-c/CXCompilationDatabase.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <span>
#include <sstream>
#include <string_view>

#include "checker/parsing/parsing.hpp"
#include "support/error.hpp"
#include "support/gcc_library.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

bool is_about_output(const std::string& flag) {
  return is_one_of(flag, {"-c", "-E", "-S", "--"}) ||
         starts_as_one_of(flag, {"-M", "-save-", "--save-", "--write-", "-fsave-", "-ftime-",
                                 "-fproc-stat", "-fdiagnostics-", "-fplugin"});
}

// Clang itself is asked, so that no list of g++'s flags need be kept.
bool clang_accepts(const std::string& flag) {
  static std::mutex mutex;
  static std::map<std::string, bool> answers;
  const std::scoped_lock lock{mutex};
  const auto [answer, is_new] = answers.try_emplace(flag);
  if (is_new) {
    answer->second = !Unit{"/dev/null", {flag, "-w"}}.first_error();
  }
  return answer->second;
}

bool is_usable(const std::string& flag) {
  const bool may_be_foreign = starts_as_one_of(flag, {"-f", "-g", "-m", "-O", "-specs", "-Wa,"});
  return !is_about_output(flag) && (!may_be_foreign || clang_accepts(flag));
}

// As in -Wp,-MD,FILE,-DNAME.
void add_preprocessor_flags(const std::string& list, Flags& kept) {
  std::istringstream parts{list};
  std::string rest;
  for (std::string part; std::getline(parts, part, ',');) {
    if (is_one_of(part, {"-MD", "-MMD", "-MF", "-MQ", "-MT"})) {
      std::getline(parts, part, ',');
    } else if (part != "-Wp" && !is_about_output(part)) {
      rest += "," + part;
    }
  }
  if (!rest.empty()) {
    kept.push_back("-Wp" + rest);
  }
}

// Only the clang that made a precompiled header can read it, so its source is read in its place.
// Answers with the number of flags that it has dealt with.
std::size_t add_forced_header(std::span<const std::string> flags, Flags& kept) {
  const std::size_t length = flags.front() == "-Xclang" ? 4 : 2;
  if (flags.size() < length || !is_one_of(flags[(length / 2) - 1], {"-include", "-include-pch"})) {
    return 0;
  }
  std::filesystem::path header = flags[length - 1];
  if (flags[(length / 2) - 1] == "-include-pch") {
    header.replace_extension();
    constexpr std::string_view option = "-working-directory=";
    const auto folder =
        std::ranges::find_if(kept, [&](auto& flag) { return flag.starts_with(option); });
    header = (folder == kept.end() ? "." : folder->substr(option.size())) / header;
    if (!is_regular_file(header)) {
      return length;
    }
  }
  // Told this way, clang does not look for a precompiled one beside it.
  if (std::ranges::count(kept, header.lexically_normal().string()) == 0) {
    kept.insert(kept.end(), {"-Xclang", "-include", "-Xclang", header.lexically_normal()});
  }
  return length;
}

// Flags may be written for g++, and for a build. This leaves out those that would write a file, and
// those about code generation or diagnostics that clang rejects.
Flags fit_for_checking(const Flags& flags) {
  Flags kept;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    const auto& flag = flags[index];
    if (is_one_of(flag, {"-o", "-MF", "-MJ", "-MQ", "-MT", "--serialize-diagnostics", "-dumpbase",
                         "-dumpbase-ext", "-dumpdir", "-framework", "-mllvm"})) {
      ++index;
    } else if (const auto length = add_forced_header(std::span{flags}.subspan(index), kept)) {
      index += length - 1;
    } else if (flag.starts_with("-X") && index + 1 < flags.size()) {
      kept.insert(kept.end(), {flag, flags[++index]});
    } else if (flag.starts_with("-Wp,")) {
      add_preprocessor_flags(flag, kept);
    } else if (is_usable(flag)) {
      kept.push_back(flag);
    }
  }
  return kept;
}

CXCompilationDatabase open_database(const fs::path& folder) {
  const auto file = folder / "compile_commands.json";
  if (!fs::is_regular_file(file)) {
    throw support::Error{"there is no {}; CMake writes one if CMAKE_EXPORT_COMPILE_COMMANDS is ON",
                         file.string()};
  }
  auto* database = clang_CompilationDatabase_fromDirectory(folder.c_str(), nullptr);
  if (database == nullptr) {
    throw support::Error{"{} is not a compilation database", file.string()};
  }
  return database;
}

using Commands = std::unique_ptr<void, void (*)(CXCompileCommands)>;

// A relative directory starts from the database, unless its file lies only where we are.
fs::path directory_of(CXCompileCommand command, const fs::path& build_folder) {
  const fs::path directory = take(clang_CompileCommand_getDirectory(command));
  const auto source = directory / take(clang_CompileCommand_getFilename(command));
  const bool is_from_here = !fs::exists(build_folder / source) && fs::exists(source);
  return fs::absolute(is_from_here ? directory : build_folder / directory);
}

fs::path source_of(CXCompileCommand command, const fs::path& build_folder) {
  return directory_of(command, build_folder) / take(clang_CompileCommand_getFilename(command));
}

// clang finds its own libc++ by where it is installed, and libclang may be installed elsewhere.
Flags library_flags_of(const fs::path& compiler) {
  std::error_code unreadable;
  const auto folder = compiler.parent_path();
  return compiler.is_absolute() && fs::is_directory(folder / "../include/c++/v1", unreadable)
             ? Flags{"-ccc-install-dir", folder}
             : Flags{};
}

// Without the compiler and the source.
Flags flags_in(CXCompileCommand command, const fs::path& build_folder) {
  const auto folder = directory_of(command, build_folder);
  const auto source = source_of(command, build_folder).lexically_normal();
  auto flags = library_flags_of(take(clang_CompileCommand_getArg(command, 0)));
  flags.push_back("-working-directory=" + folder.string());
  for (unsigned index = 1; index < clang_CompileCommand_getNumArgs(command); ++index) {
    const auto word = take(clang_CompileCommand_getArg(command, index));
    if ((folder / word).lexically_normal() != source) {
      flags.push_back(word);
    }
  }
  return flags;
}

// libclang cannot look up a file that is listed under a relative directory.
std::map<std::string, Flags> relative_entries_in(CXCompilationDatabase database,
                                                 const fs::path& build_folder) {
  const Commands all{clang_CompilationDatabase_getAllCompileCommands(database),
                     clang_CompileCommands_dispose};
  std::map<std::string, Flags> entries;
  for (unsigned index = 0; index < clang_CompileCommands_getSize(all.get()); ++index) {
    auto* const command = clang_CompileCommands_getCommand(all.get(), index);
    if (fs::path{take(clang_CompileCommand_getDirectory(command))}.is_relative()) {
      entries.try_emplace(fs::weakly_canonical(source_of(command, build_folder)),
                          flags_in(command, build_folder));
    }
  }
  return entries;
}

// Only `include` serves <...> too: elsewhere a project's time.h could hide the system's.
Flags guessed_flags(const fs::path& file) {
  Flags flags;
  std::error_code unreadable;
  for (auto folder = file.parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    flags.push_back("-iquote" + folder.string());
    if (fs::is_directory(folder / "src", unreadable)) {
      flags.push_back("-iquote" + (folder / "src").string());
    }
    if (fs::is_directory(folder / "include", unreadable)) {
      flags.push_back("-I" + (folder / "include").string());
    }
    if (fs::exists(folder / ".git", unreadable)) {
      break;
    }
  }
  return flags;
}

}  // namespace

FlagSource::FlagSource(const std::string& build_folder, const Flags& extra)
    : build_folder_{build_folder},
      database_{build_folder.empty() ? nullptr : open_database(build_folder),
                clang_CompilationDatabase_dispose},
      extra_{fit_for_checking(extra)} {
  if (database_) {
    relative_entries_ = relative_entries_in(database_.get(), build_folder);
  }
}

// For a file that is not listed, such as a header, libclang borrows from the most similar one.
Flags FlagSource::recorded_flags(const std::string& file) const {
  if (relative_entries_.contains(file)) {
    return relative_entries_.at(file);
  }
  const Commands found{clang_CompilationDatabase_getCompileCommands(database_.get(), file.c_str()),
                       clang_CompileCommands_dispose};
  return clang_CompileCommands_getSize(found.get()) == 0
             ? Flags{}
             : flags_in(clang_CompileCommands_getCommand(found.get(), 0), build_folder_);
}

Flags FlagSource::flags_for(const std::string& file) const {
  Flags flags{"-std=c++20", "-resource-dir=" LIFE_CLANG_RESOURCES};
  const auto add = [&](const Flags& more) { flags.insert(flags.end(), more.begin(), more.end()); };
  add(database_ ? fit_for_checking(recorded_flags(file)) : Flags{});
  add(extra_);
  add(database_ ? Flags{} : guessed_flags(file));
  const bool chooses_a_system = has_option(flags, {"--gcc-", "--sysroot", "--target"});
  add(chooses_a_system ? Flags{} : support::gcc_library_flags(LIFE_CLANG_PROGRAM));
  add({"-w"});
  return flags;
}

}  // namespace calisthenics
