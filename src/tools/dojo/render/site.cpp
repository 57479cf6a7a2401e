#include "dojo/render/site.hpp"

#include <iostream>

namespace dojo {
namespace {

constexpr const char* export_marker = ".dojo-history";
constexpr const char* front_page = "index.html";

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

Html link_to(const Link& section, const std::string& from) {
  return html(R"(<a href="{}{}"{}>{}</a>)", root_from(from), section.address,
              when(section.address == from, html(R"( aria-current="page")")), section.label);
}

// An export is known by the name under which its front page links to itself.
bool holds_another_export(const fs::path& folder, const std::vector<Link>& sections) {
  const auto front = std::ranges::find(sections, front_page, &Link::address);
  return fs::exists(folder / front_page) &&
         (front == sections.end() || !support::contains(support::read_file(folder / front_page),
                                                        link_to(*front, front_page).markup()));
}

// Only pages that have our own first line go, in case someone has put a file of theirs here. An
// export in a folder of its own stays too.
void remove_earlier_pages(const fs::path& folder) {
  for (const auto& entry : fs::directory_iterator{folder}) {
    const auto& path = entry.path();
    if (entry.is_directory() && !entry.is_symlink() && !fs::exists(path / export_marker)) {
      remove_earlier_pages(path);
    } else if (entry.is_regular_file() && path.extension() == ".html" &&
               support::read_file(path).starts_with("<!DOCTYPE html>\n<html lang=\"en-GB\">")) {
      fs::remove(path);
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
  if (holds_another_export(folder_, sections_)) {
    throw support::Error{
        "{} holds an export of something else, which would be lost; name another folder",
        folder_.string()};
  }
  support::write_file(folder_ / export_marker, "The dojo may export here again.\n");
  remove_earlier_pages(folder_);
  for (const auto& [name, text] : site_assets()) {
    support::write_file(folder_ / name, text);
  }
}

void Site::write(const std::string& address, const std::string& title, const Html& content,
                 const Html& top) const {
  const auto root = root_from(address);
  const auto sections = each(sections_, [&](const Link& link) { return link_to(link, address); });
  const auto assets = html(R"(<link rel="stylesheet" href="{0}style.css">
<script src="{0}site.js" defer></script>)",
                           root);
  const auto bars =
      html(R"(<nav class="sections" aria-label="This site">{}</nav>{})", sections, top);
  support::write_file(folder_ / address, document(title, assets, bars, content));
}

void Site::announce(const char* page) const {
  std::cout << "Open " << (folder_ / page).string() << " in a browser.\n" << std::flush;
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
