#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace manual {

using Texts = std::vector<std::string>;

// The parts of a Markdown file that can go out of date.
struct Page {
  std::filesystem::path file{};  // From the project's root.
  Texts anchors{};
  Texts links{};
  Texts code_spans{};
  std::multimap<std::string, std::string> blocks{};  // By language.

  Texts blocks_in(const std::string& language) const;
};

Page read_page(const std::filesystem::path& file);
std::vector<Page> all_pages();

// Every file of the project with one of these extensions, from the project's root.
std::vector<std::filesystem::path> files_ending(const Texts& extensions);

}  // namespace manual
