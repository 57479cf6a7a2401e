#include <ranges>

#include "dojo/bench/code.hpp"
#include "dojo/bench/layout.hpp"
#include "dojo/bench/tokens.hpp"

namespace dojo {
namespace {

constexpr std::size_t most_files = 5000;
constexpr std::ptrdiff_t most_sources = 200;
constexpr std::uintmax_t most_megabytes = 20;

// The bench has its own GoogleTest, and a second one would not link with it.
std::vector<fs::path> files_apart_from_googletest(const fs::path& folder) {
  auto files = support::files_under(folder, most_files);
  for (const auto& path : std::vector{files}) {
    if (path.filename() == "gtest-all.cc" || path.filename() == "gmock-all.cc") {
      const auto copy = path.parent_path().parent_path().string() + '/';
      std::erase_if(files, [&](const std::string& file) { return file.starts_with(copy); });
    }
  }
  return files;
}

// The files and folders that the code's strings name.
std::set<fs::path> names_quoted_in(const Code& code) {
  std::set<fs::path> names;
  for (const auto& [file, content] : only(code, is_own_code)) {
    for (const auto& [kind, text] : tokens_of(content)) {
      if (const fs::path path = text.substr(1, text.size() - 2);
          text.starts_with('"') && !is_code(path)) {
        names.insert(path.begin(), path.end());
      }
    }
  }
  return names;
}

// Never what a build, an editor or a failed approval leaves behind.
bool is_data(const fs::path& file, const std::set<fs::path>& quoted) {
  static const std::set<fs::path> never{".o",   ".obj", ".a",   ".so",   ".d",  ".exe",
                                        ".gch", ".pdb", ".bak", ".orig", ".md", ".cmake"};
  const auto name = file.filename().string();
  if (is_code(file) || is_in_kit(file) || never.contains(file.extension()) || name.ends_with('~') ||
      name.ends_with('#') || name == "CMakeLists.txt" || support::contains(name, ".received.")) {
    return false;
  }
  return (file.has_extension() && is_for_tests(file)) || support::contains(name, ".approved.") ||
         std::ranges::any_of(file, [&](const fs::path& part) { return quoted.contains(part); });
}

void require_small(const fs::path& folder, const Words& files) {
  const auto sources = std::ranges::count_if(files | std::views::filter(is_own_code), is_source);
  std::uintmax_t bytes = 0;
  for (std::error_code vanished; const auto& file : files) {
    const auto size = fs::file_size(folder / file, vanished);
    bytes += vanished ? 0 : size;
  }
  if (sources > most_sources || bytes > most_megabytes << 20U) {
    throw support::Error{
        "{} is too large for a kata: the limits are {} sources and {} MB of code and test data, "
        "and it has {} and {} MB",
        folder.string(),
        most_sources,
        most_megabytes,
        sources,
        bytes >> 20U};
  }
}

}  // namespace

Code kata_in(const fs::path& folder, Includes followed) {
  const auto files = files_apart_from_googletest(folder);
  Words wanted;
  std::ranges::copy_if(files, std::back_inserter(wanted), [](const fs::path& file) {
    return is_code(file) || file == flags_file || file == settings_file;
  });
  require_small(folder, wanted);
  auto code = read_files(folder, wanted);
  const auto quoted = names_quoted_in(code);
  Words data;
  std::ranges::copy_if(files, std::back_inserter(data),
                       [&](const fs::path& file) { return is_data(file, quoted); });
  require_small(folder, wanted + data);
  code.merge(read_files(folder, data));
  if (!has_flags_of_its_own(code)) {
    code.erase(flags_file);
  }
  read_includes(folder, folders_in_flags(code), followed, code);
  return code;
}

}  // namespace dojo
