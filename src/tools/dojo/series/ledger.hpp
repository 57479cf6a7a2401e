#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

// The file of a journal: a line with the format's version, and then entries that are only ever
// added. Each has a checksum, and names the one before it. An entry means nothing without those
// before it, so a hidden spare file holds them all again, to fill a gap from.
class Ledger {
 public:
  struct Reading {
    Words entries{};
    bool is_version_one = false;  // The same entries, with no checksums and no spare.
    std::string damage{};         // What to tell the learner, if there is any.
  };

  explicit Ledger(fs::path file);

  // Changes when the file does.
  std::string stamp() const;

  // Since this object last read or wrote it.
  bool has_changed() const { return stamp_ != stamp(); }

  // Throws Error for a later version.
  Reading read();

  // For a reader that finds an entry to make no sense.
  void distrust() {
    is_damaged_ = true;
    is_in_order_ = false;
  }

  // Writes the last of these entries, and the others too if the files do not hold them as they
  // should. A damaged file is then kept beside the new one.
  void write(const Words& entries, bool has_a_new_one);

  void rename_to(const fs::path& file) const;

 private:
  std::string framed(const std::string& entry, std::size_t number);
  bool follow_the_links(const std::string& text, Reading& reading);

  fs::path file_;
  fs::path spare_;
  std::string stamp_;
  unsigned long checksum_ = 0;  // Of the last entry.
  bool is_in_order_ = false;
  bool is_damaged_ = false;
};

}  // namespace dojo
