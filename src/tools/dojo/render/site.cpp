#include "dojo/render/site.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

constexpr const char* export_marker = ".dojo-history";

std::string document(const std::string& title, const Html& assets, const Html& top,
                     const Html& content) {
  return html(R"(<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
{}
</head>
<body>
{}
<main>
{}
</main>
</body>
</html>
)",
              title, assets, top, content)
      .markup();
}

Html asset(std::string_view name) {
  return Html::trusted(std::string{site_assets().at(name)});
}

// Only pages that have our own first line go, in case someone has put a file of theirs here.
void remove_earlier_pages(const fs::path& folder) {
  for (const auto& file : support::files_under(folder)) {
    if (file.extension() == ".html" &&
        support::read_file(folder / file).starts_with("<!DOCTYPE html>\n<html lang=\"en-GB\">")) {
      fs::remove(folder / file);
    }
  }
}

}  // namespace

Site::Site(fs::path folder, std::vector<Link> sections)
    : folder_{std::move(folder)}, sections_{std::move(sections)} {
  if (folder_.empty()) {
    throw support::Error{"name a folder for the site"};
  }
  const bool is_free = !fs::exists(folder_) || (fs::is_directory(folder_) && fs::is_empty(folder_));
  if (!is_free && !fs::exists(folder_ / export_marker)) {
    throw support::Error{"{} is in use, and is not an earlier export; name a new or empty folder",
                         folder_.string()};
  }
  remove_earlier_pages(folder_);
  support::write_file(folder_ / export_marker, "The dojo may export here again.\n");
  for (const auto& [name, text] : site_assets()) {
    support::write_file(folder_ / name, text);
  }
}

void Site::write(const std::string& address, const std::string& title, const Html& content,
                 const Html& top) const {
  const auto root = root_from(address);
  const auto sections = each(sections_, [&](const Link& link) {
    return html(R"(<a href="{}{}"{}>{}</a>)", root, link.address,
                when(link.address == address, html(R"( aria-current="page")")), link.label);
  });
  const auto assets = html(R"(<link rel="stylesheet" href="{0}style.css">
<script src="{0}site.js" defer></script>)",
                           root);
  const auto bars =
      html(R"(<nav class="sections" aria-label="This site">{}</nav>{})", sections, top);
  support::write_file(folder_ / address, document(title, assets, bars, content));
}

std::string root_from(const std::string& address) {
  std::string root;
  for (auto depth = std::ranges::count(address, '/'); depth > 0; --depth) {
    root += "../";
  }
  return root;
}

std::string lone_page(const std::string& title, const Html& content) {
  const auto assets = html("<style>\n{}</style>\n<script type=\"module\">\n{}</script>",
                           asset("style.css"), asset("site.js"));
  return document(title, assets, {}, content);
}

}  // namespace dojo
