#include "dojo/work/download.hpp"

#include <nlohmann/json.hpp>
#include <utf8.h>

#include "support/file_lock.hpp"
#include "support/json.hpp"
#include "support/process.hpp"

namespace dojo {
namespace {

constexpr std::uintmax_t most_download_megabytes = 512;

Code files_of_workspace(const fs::path& root) {
  return overlaid(files_in(root), under(".dojo", files_in(root / ".dojo")));
}

// JSON holds only UTF-8, and a record of steps may cut a character in two. So each byte is stored
// as the character with its number, as in Latin-1.
std::string widened(std::string_view bytes) {
  const std::vector<unsigned char> numbers{bytes.begin(), bytes.end()};
  return utf8::utf32to8(std::u32string{numbers.begin(), numbers.end()});
}

std::string narrowed(const std::string& text) {
  const auto numbers = utf8::utf8to32(text);
  return {numbers.begin(), numbers.end()};
}

Code files_in_json(std::string_view text) {
  const auto json = nlohmann::json::parse(text);
  if (json.at("version") != 1) {
    throw support::Error{"it is not in format version 1; update the project"};
  }
  auto files = json.at("files").get<Code>();
  for (auto& [file, content] : files) {
    const fs::path path = file.starts_with(".dojo/") ? file.substr(6) : file;
    if (path.is_absolute() || std::ranges::any_of(path, [](const fs::path& part) {
          return part.empty() || part.string().starts_with('.');
        })) {
      throw support::Error{"'{}' is not a file of a workspace", file};
    }
    const auto bytes = narrowed(content);
    content = widened(bytes) == content ? bytes : throw support::Error{"'{}' was edited", file};
  }
  return files;
}

Code files_in_tar(const fs::path& file) {
  const support::TemporaryFolder unpacked;
  if (!support::run({.words = {"tar", "-xf", fs::absolute(file)}, .folder = unpacked.path()})
           .succeeded()) {
    throw support::Error{"it is not a room's download, or it was cut short"};
  }
  if (std::ranges::any_of(fs::recursive_directory_iterator{unpacked.path()},
                          [](const auto& entry) { return entry.is_symlink(); })) {
    throw support::Error{"it holds a link, which a room's download never does"};
  }
  return files_of_workspace(unpacked / "workspace");
}

}  // namespace

std::string download_of(const Workspace& workspace) {
  const support::FileLock whole_steps{workspace.notes() / "steps/.lock"};
  Code files;
  workspace.exclusively([&] { files = files_of_workspace(workspace.root()); });
  for (auto& [file, content] : files) {
    content = widened(content);
  }
  return support::indented(nlohmann::ordered_json{
      {"about", "Your work from the room. In a checkout, run: ./dojo import THIS-FILE"},
      {"version", 1},
      {"files", files}});
}

Code files_in_download(const fs::path& file) {
  if (fs::is_regular_file(file) && fs::file_size(file) > most_download_megabytes << 20U) {
    throw support::Error{"{} is no download: it has over {} MB", file.string(),
                         most_download_megabytes};
  }
  const auto bytes = support::read_file(file);
  try {
    std::string storage;
    const auto text = support::trimmed(support::decoded(bytes, storage));
    auto files = text.starts_with('{') ? files_in_json(text) : files_in_tar(file);
    return files.empty() ? throw support::Error{"it holds no workspace"} : files;
  } catch (const nlohmann::json::exception&) {
    throw support::Error{"cannot import {}: it is not a room's download, or it was cut short",
                         file.string()};
  } catch (const support::Error& error) {
    throw support::Error{"cannot import {}: {}", file.string(), error.what()};
  }
}

}  // namespace dojo
