#include "dojo/workshop/sources.hpp"

#include <fstream>
#include <set>
#include <sstream>

#include "support/files.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

Paths cpp_files_in(const fs::path& folder) {
  static const std::set<fs::path> extensions{".cpp", ".hpp", ".h",   ".hh", ".hxx",
                                             ".inl", ".ipp", ".tpp", ".inc"};
  auto files = support::files_under(folder);
  std::erase_if(files, [](const fs::path& file) { return !extensions.contains(file.extension()); });
  return files;
}

}  // namespace

Sources sources_in(const fs::path& folder) {
  Sources sources;
  for (const auto& file : cpp_files_in(folder)) {
    const auto top = *file.begin();
    if (top != "kit" && file.extension() == ".cpp") {
      (top == "tests" ? sources.tests : sources.code).push_back(file);
    }
    if (top != "kit" && top != "tests" && top != "adapter.cpp") {
      sources.design.push_back(file);
    }
  }
  return sources;
}

Snapshot snapshot_of(const fs::path& folder) {
  Snapshot snapshot;
  for (const auto& file : cpp_files_in(folder)) {
    // A file may vanish as an editor renames another over it. It then reads as empty, and changes
    // again.
    std::ostringstream content;
    content << std::ifstream{folder / file, std::ios::binary}.rdbuf();
    snapshot[file] = content.str();
  }
  return snapshot;
}

}  // namespace dojo
