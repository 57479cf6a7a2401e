#include "checker/parsing/flags.hpp"

#include <clang-c/CXCompilationDatabase.h>

#include <algorithm>
#include <filesystem>

#include "checker/syntax/clang.hpp"
#include "support/error.hpp"
#include "support/gcc_library.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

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

bool chooses_a_system(const std::string& flag) {
  return flag.starts_with("--gcc-") || flag.starts_with("--sysroot") ||
         flag.starts_with("--target");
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
  add(std::ranges::any_of(flags, chooses_a_system)
          ? Flags{}
          : support::gcc_library_flags(LIFE_CLANG_PROGRAM));
  add({"-w"});
  return flags;
}

}  // namespace calisthenics
