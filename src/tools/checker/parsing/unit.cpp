#include <algorithm>
#include <filesystem>
#include <mutex>

#include "checker/parsing/parsing.hpp"

namespace calisthenics {
namespace {

// Making an index registers LLVM's targets, which two threads must not do at once.
CXIndex new_index() {
  static std::mutex mutex;
  const std::scoped_lock lock{mutex};
  return clang_createIndex(0, 0);
}

// A compilation database may be written for another compiler, with options of its own.
bool is_about_foreign_option(const Finding& error, const Flags& flags) {
  const bool is_from_database = has_option(flags, {"-working-directory="});
  return is_from_database && error.message.starts_with("unknown argument");
}

std::optional<Finding> first_error_in(CXTranslationUnit unit, const Flags& flags) {
  for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
    const std::unique_ptr<void, void (*)(CXDiagnostic)> diagnostic{clang_getDiagnostic(unit, index),
                                                                   clang_disposeDiagnostic};
    Finding error{.place = place_of(visible_spot(clang_getDiagnosticLocation(diagnostic.get()))),
                  .message = take(clang_getDiagnosticSpelling(diagnostic.get()))};
    if (clang_getDiagnosticSeverity(diagnostic.get()) >= CXDiagnostic_Error &&
        !is_about_foreign_option(error, flags)) {
      return error;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_implementation(const std::string& file) {
  static const std::set<std::string> extensions{".cpp", ".cc", ".cxx", ".c++", ".C"};
  return extensions.contains(std::filesystem::path{file}.extension());
}

Unit::Unit(const std::string& file, Flags flags, unsigned options)
    : index_{new_index(), clang_disposeIndex}, unit_{nullptr, clang_disposeTranslationUnit} {
  // It is not run. Its folder tells libclang which standard library goes with it.
  flags.insert(flags.begin(), LIFE_CLANG_PROGRAM);
  flags.emplace_back(is_implementation(file) ? "-xc++" : "-xc++-header");
  std::vector<const char*> words(flags.size());
  std::ranges::transform(flags, words.begin(), [](const auto& flag) { return flag.c_str(); });
  CXTranslationUnit unit = nullptr;
  const auto failure = clang_parseTranslationUnit2FullArgv(index_.get(), file.c_str(), words.data(),
                                                           static_cast<int>(words.size()), nullptr,
                                                           0, options, &unit);
  unit_.reset(unit);
  if (failure == CXError_Success) {
    first_error_ = first_error_in(unit, flags);
  } else {
    first_error_ =
        Finding{.message = failure == CXError_Crashed
                               ? "libclang crashed"
                               : "libclang cannot read the file, or rejects the compiler flags"};
  }
}

std::vector<Inclusion> Unit::inclusions() const {
  std::vector<Inclusion> inclusions;
  const auto collect = [](CXFile file, CXSourceLocation* stack, unsigned depth, CXClientData list) {
    const auto line = depth == 0 ? 0 : visible_spot(stack[depth - 1]).line;
    static_cast<std::vector<Inclusion>*>(list)->push_back({file, line});
  };
  clang_getInclusions(handle(), collect, &inclusions);
  return inclusions;
}

ParsedFile::ParsedFile(const std::string& file, const Flags& flags,
                       const std::set<std::string>& checked)
    : unit{file, flags},
      sources{std::make_unique<Sources>(unit.handle(), checked)},
      nodes{unit.first_error() ? std::list<Node>{} : nodes_of(unit.handle(), *sources)} {}

}  // namespace calisthenics
