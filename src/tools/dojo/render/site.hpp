#pragma once

#include "dojo/render/html.hpp"
#include "support/embedded.hpp"

namespace dojo {

// The folder `assets`, as the build embedded it.
support::EmbeddedFiles site_assets();

struct Link {
  std::string label;
  std::string address;  // From the top of the site.
};

// A folder of linked pages with one style sheet. They need no network, and read without a script.
class Site {
 public:
  // Throws unless the folder is new, empty or an earlier export of the same thing.
  Site(fs::path folder, std::vector<Link> sections);

  // Tells the user which page to open.
  void announce(const char* page = "index.html") const;

  // `top` stays at the top of the window.
  void write(const std::string& address, const std::string& title, const Html& content,
             const Html& top = {}) const;

 private:
  fs::path folder_;
  std::vector<Link> sections_;
};

// What leads from the page at this address to the top of the site.
std::string root_from(const std::string& address);

// A page in one file, with the style sheet and the script inside it.
std::string lone_page(const std::string& title, const Html& content);

}  // namespace dojo
