#pragma once

#include <filesystem>
#include <vector>

#include "dojo/compare/measures.hpp"
#include "dojo/history/commits.hpp"
#include "dojo/render/site.hpp"

namespace commands {

// The books, the comparison and the lessons as one linked site, with this book at its top. All of
// it can be read within seconds, and results are filled in as they are measured. The other books
// get only their reds built, unless `measures_every_book`.
void export_site(const std::filesystem::path& folder, const dojo::History& first,
                 bool measures_every_book);

// The same site with the comparison at its top, and with no step built.
std::vector<dojo::Measures> export_comparison(const std::filesystem::path& folder,
                                              const std::vector<dojo::Design>& designs);

void announce(const dojo::Site& site);

}  // namespace commands
