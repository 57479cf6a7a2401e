#include "checker/parsing/flags.hpp"

#include <clang-c/CXCompilationDatabase.h>

#include <filesystem>

#include "checker/syntax/clang.hpp"
#include "support/error.hpp"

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

// Without the compiler, the source, and whatever would write a file.
Flags flags_in(CXCompileCommand command) {
  const auto source = take(clang_CompileCommand_getFilename(command));
  const fs::path folder = take(clang_CompileCommand_getDirectory(command));
  Flags flags{"-working-directory=" + folder.string()};
  for (unsigned index = 1; index < clang_CompileCommand_getNumArgs(command); ++index) {
    const auto word = take(clang_CompileCommand_getArg(command, index));
    if (word == "-o" || word == "-MF" || word == "-MT" || word == "-MQ") {
      ++index;
    } else if (word != "-c" && word != "--" && !word.starts_with("-M") &&
               (folder / word).lexically_normal() != (folder / source).lexically_normal()) {
      flags.push_back(word);
    }
  }
  return flags;
}

// For a file that is not listed, such as a header, libclang borrows from the most similar one.
Flags recorded_flags(CXCompilationDatabase database, const std::string& file) {
  auto* commands = clang_CompilationDatabase_getCompileCommands(database, file.c_str());
  auto flags = clang_CompileCommands_getSize(commands) == 0
                   ? Flags{}
                   : flags_in(clang_CompileCommands_getCommand(commands, 0));
  clang_CompileCommands_dispose(commands);
  return flags;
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

FlagSource::FlagSource(const std::string& build_folder, Flags extra)
    : database_{build_folder.empty() ? nullptr : open_database(build_folder),
                clang_CompilationDatabase_dispose},
      extra_{std::move(extra)} {}

Flags FlagSource::flags_for(const std::string& file) const {
  Flags flags{"-std=c++20", "-resource-dir=" LIFE_CLANG_RESOURCES};
  const auto add = [&](const Flags& more) { flags.insert(flags.end(), more.begin(), more.end()); };
  add(database_ ? recorded_flags(database_.get(), file) : Flags{});
  add(extra_);
  add(database_ ? Flags{} : guessed_flags(file));
  add({"-w"});
  return flags;
}

}  // namespace calisthenics
