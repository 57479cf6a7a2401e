#pragma once

#include "dojo/compare/measures.hpp"
#include "dojo/history/commits.hpp"
#include "dojo/render/site.hpp"

namespace commands {

// The books, the comparison and the lessons as one linked site, with this book at its top. All of
// it can be read within seconds, and results are filled in as they are measured. The steps of the
// other books are built only if `builds_every_book`.
void export_site(const fs::path& folder, const dojo::History& first, bool builds_every_book);

// The same site with the comparison at its top.
class ComparisonSite {
 public:
  ComparisonSite(const fs::path& folder, std::vector<dojo::Design> designs);

  void show(const std::vector<dojo::Measures>& all) const;

  // The steps of the designs that are compared are built, unless this is a debrief of someone's
  // own.
  void write_books() const;

 private:
  std::vector<dojo::Design> designs_;
  std::vector<dojo::History> histories_;
  dojo::Site site_;
};

void announce(const dojo::Site& site);

}  // namespace commands
