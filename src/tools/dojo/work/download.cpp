#include "dojo/work/download.hpp"

#include <nlohmann/json.hpp>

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
  std::string text;
  for (const char each : bytes) {
    const auto byte = static_cast<unsigned char>(each);
    if (byte >= 0x80) {
      text += static_cast<char>(0xC0U | (byte >> 6U));
    }
    text += byte >= 0x80 ? static_cast<char>(byte & 0xBFU) : each;
  }
  return text;
}

std::string narrowed(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    bytes += lead < 0x80 ? text[at] : static_cast<char>(lead << 6U | (text.at(++at) & 0x3F));
  }
  return bytes;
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
    content = narrowed(content);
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
