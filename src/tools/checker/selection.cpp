#include "checker/selection.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

namespace fs = std::filesystem;

bool is_source(const fs::path& file) {
  static const std::set<std::string> headers{".hpp", ".h",   ".hh",  ".hxx", ".h++",
                                             ".ipp", ".tpp", ".inl", ".tcc"};
  return is_implementation(file) || headers.contains(file.extension());
}

std::string add_file(const fs::path& file, Selection& selection) {
  const auto name = file.string();
  return selection.names
      .try_emplace(fs::canonical(file), name.substr(name.starts_with("./") ? 2 : 0))
      .first->first;
}

void add_folder(const fs::path& folder, Selection& selection) {
  auto files = support::files_under(folder);
  std::erase_if(files, [](const fs::path& file) { return !is_source(file); });
  if (files.empty()) {
    throw support::Error{"there are no C++ sources in {}", folder.string()};
  }
  std::ranges::sort(files, {}, [](const fs::path& file) {
    return std::pair{support::lower_case(file.string()), file.string()};
  });
  for (const auto& file : files) {
    const auto path = folder / file;
    selection.folders[fs::canonical(path.parent_path())].push_back(add_file(path, selection));
  }
}

}  // namespace

Selection select(const std::vector<std::string>& paths) {
  Selection selection;
  for (const auto& path : paths) {
    std::error_code failure;
    const auto status = fs::status(path, failure);
    if (fs::is_directory(status)) {
      add_folder(path, selection);
    } else if (fs::is_regular_file(status)) {
      add_file(path, selection);
    } else {
      throw support::Error{"cannot check {}: {}", path,
                           failure ? failure.message() : "it is neither a file nor a folder"};
    }
  }
  return selection;
}

bool is_implementation(const std::string& file) {
  static const std::set<std::string> extensions{".cpp", ".cc", ".cxx", ".c++", ".C"};
  return extensions.contains(fs::path{file}.extension());
}

}  // namespace calisthenics
