#pragma once

#include "dojo/compare/measures.hpp"
#include "dojo/render/site.hpp"

namespace dojo::commands {

// What needs no timing is shown at once, and the listener hears of it too.
std::vector<Measures> print_measures(
    const std::vector<Design>& designs, const std::string& format,
    const std::function<void(const std::vector<Measures>&)>& listener);

// The same, with the site of `history export`, but the comparison at its top.
std::vector<Measures> export_comparison(const fs::path& folder, const std::vector<Design>& designs,
                                        const std::string& format);

void announce(const Site& site, const char* page = "index.html");

}  // namespace dojo::commands
