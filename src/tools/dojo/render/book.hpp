#pragma once

#include "dojo/render/site.hpp"
#include "dojo/series/series.hpp"

namespace dojo {

// A series as pages: its contents, a page for each chapter, and each step's files as they stood.
class Book {
 public:
  // Writes every page at once, with the results that are known. The folder is empty or ends in /.
  Book(const Series& series, const Site& site, std::string folder);

  // Finds the other results, and writes each chapter again as its own come in.
  void measure(Effort effort);

 private:
  struct Entry {
    Html diffs{};
    Code code{};
    Results results{};
  };

  const Entry& entry_for(const Step& step) const { return entries_.at(step.number - 1); }
  void write_contents() const;
  void write_chapter(std::size_t index) const;
  void write_files(std::size_t index);
  Html step_article(const Step& step) const;
  Html file_listing(const std::string& file, const Entry& entry);

  const Series* series_;
  const Site* site_;
  std::string folder_;
  Preface preface_;
  std::vector<Chapter> chapters_;
  std::vector<Entry> entries_;
  std::map<std::string, Html> listings_;  // Most files are the same from one step to the next.
  bool is_measuring_ = true;
};

std::string chapter_address(std::size_t index);

}  // namespace dojo
