#include "project/manual/page.hpp"

#include <cmark-gfm.h>

#include <algorithm>
#include <cctype>
#include <memory>

#include "helpers/project.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace manual {
namespace {

namespace fs = std::filesystem;

// As GitHub makes it.
std::string anchor_of(cmark_node* heading) {
  std::string title;
  for (auto* part = cmark_node_first_child(heading); part != nullptr;
       part = cmark_node_next(part)) {
    const char* text = cmark_node_get_literal(part);
    title += text == nullptr ? "" : text;
  }
  std::ranges::replace(title, ' ', '-');
  std::erase_if(title,
                [](unsigned char letter) { return letter != '-' && std::isalnum(letter) == 0; });
  return support::lower_case(title);
}

void collect(cmark_node* node, Page& page) {
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
      page.anchors.push_back(anchor_of(node));
      break;
    case CMARK_NODE_LINK:
    case CMARK_NODE_IMAGE:
      page.links.emplace_back(cmark_node_get_url(node));
      break;
    case CMARK_NODE_CODE:
      page.code_spans.emplace_back(cmark_node_get_literal(node));
      break;
    case CMARK_NODE_CODE_BLOCK:
      page.blocks.emplace(cmark_node_get_fence_info(node), cmark_node_get_literal(node));
      break;
    default:
      break;
  }
  for (auto* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child)) {
    collect(child, page);
  }
}

}  // namespace

Texts Page::blocks_in(const std::string& language) const {
  const auto [first, last] = blocks.equal_range(language);
  Texts texts;
  std::transform(first, last, std::back_inserter(texts), [](auto& block) { return block.second; });
  return texts;
}

Page read_page(const fs::path& file) {
  const auto text = support::read_file(project::root() / file);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document{
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free};
  Page page{.file = file};
  collect(document.get(), page);
  return page;
}

std::vector<Page> all_pages() {
  std::vector<Page> pages{read_page("README.md")};
  std::ranges::transform(files_ending({".md"}), std::back_inserter(pages), read_page);
  return pages;
}

std::vector<fs::path> files_ending(const Texts& extensions) {
  std::vector<fs::path> files;
  for (const auto* folder : {"docs", "katas", "src", "test"}) {
    for (const auto& file : support::files_under(project::root() / folder)) {
      if (std::ranges::count(extensions, file.extension().string()) > 0) {
        files.push_back(folder / file);
      }
    }
  }
  return files;
}

}  // namespace manual
