#include "dojo/series/ledger.hpp"

#include <zlib.h>

#include <fstream>
#include <sstream>

#include "dojo/bench/record.hpp"
#include "support/cache.hpp"

namespace dojo {
namespace {

constexpr std::string_view any_heading = "dojo steps, version ";
constexpr std::string_view heading = "dojo steps, version 2\n";

// Then "NUMBER CHECKSUM-BEFORE LENGTH CHECKSUM" to the end of the line, and the entry.
constexpr std::string_view frame_mark = "entry/2 ";

struct Frame {
  std::string_view entry{};
  unsigned long checksum = 0;
};

// By number, and by the checksum of the one before.
using Frames = std::map<std::pair<std::size_t, unsigned long>, Frame>;

unsigned long checksum_after(unsigned long before, std::string_view entry) {
  return crc32_z(before, reinterpret_cast<const Bytef*>(entry.data()), entry.size());
}

// Answers with how many bytes the sound frames take.
std::size_t gather_frames(std::string_view text, Frames& frames) {
  constexpr std::size_t longest_line = 80;
  std::size_t sound = 0;
  for (auto at = text.find(frame_mark); at != std::string_view::npos;) {
    std::istringstream line{std::string{text.substr(at + frame_mark.size(), longest_line)}};
    std::size_t number = 0;
    std::size_t length = 0;
    unsigned long before = 0;
    Frame frame;
    auto next = at + 1;
    if (line >> number >> before >> length >> frame.checksum && line.get() == '\n') {
      const auto start = text.find('\n', at) + 1;
      frame.entry = text.substr(start, length);
      if (checksum_after(before, frame.entry) == frame.checksum) {
        frames.emplace(std::pair{number, before}, frame);
        next = start + frame.entry.size();
        sound += next - at;
      }
    }
    at = text.find(frame_mark, next);
  }
  return sound;
}

// Moves past all that can be read.
Words take_version_one(std::string_view& text) {
  Words entries;
  for (auto from = text; take_record(text); from = text) {
    entries.emplace_back(from.substr(0, from.size() - text.size()));
  }
  return entries;
}

}  // namespace

Ledger::Ledger(fs::path file)
    : file_{std::move(file)}, spare_{file_.parent_path() / ("." + file_.filename().string())} {}

std::string Ledger::stamp() const {
  std::error_code missing;
  return fmt::format("{} {}", support::stamp_of(file_), fs::file_size(file_, missing));
}

// Answers with whether they lead to the end of the file or of its spare.
bool Ledger::follow_the_links(const std::string& text, Reading& reading) {
  Frames frames;
  const auto sound = gather_frames(text, frames);
  const auto follow = [&] {
    for (auto next = frames.find({reading.entries.size(), checksum_}); next != frames.end();
         next = frames.find({reading.entries.size(), checksum_})) {
      reading.entries.emplace_back(next->second.entry);
      checksum_ = next->second.checksum;
    }
  };
  follow();
  is_damaged_ = !text.starts_with(heading) || heading.size() + sound != text.size() ||
                reading.entries.size() != frames.size();
  const auto spare = is_damaged_ ? text_if_there(spare_) : "";
  gather_frames(spare, frames);
  follow();
  const auto& entries = reading.entries;
  return !entries.empty() && (text.ends_with(entries.back()) || spare.ends_with(entries.back()));
}

Ledger::Reading Ledger::read() {
  stamp_ = stamp();
  checksum_ = 0;
  is_in_order_ = is_damaged_ = false;
  Reading reading;
  if (!fs::exists(file_)) {
    return reading;
  }
  const auto text = support::read_file(file_);
  auto rest = std::string_view{text}.substr(std::min(heading.size(), text.size()));
  reading.entries = take_version_one(rest);
  reading.is_version_one = !reading.entries.empty();
  bool is_whole = false;
  if (reading.is_version_one) {
    is_damaged_ = !rest.empty();
  } else if (!support::contains(text, frame_mark) && text.starts_with(any_heading) &&
             std::strtol(&text[any_heading.size()], nullptr, 10) > 2) {
    throw support::Error{
        "{} is in a later format than version 2; update the project, or move it away",
        file_.string()};
  } else {
    is_whole = follow_the_links(text, reading);
  }
  std::error_code missing;
  is_in_order_ =
      !is_damaged_ && !reading.is_version_one && fs::file_size(spare_, missing) == text.size();
  if (is_damaged_) {
    reading.damage = fmt::format("The record of your steps, {}, was damaged. {}\n", file_.string(),
                                 is_whole ? "Its spare copy filled the gap."
                                          : "The steps from the damage on cannot be read.");
  }
  return reading;
}

std::string Ledger::framed(const std::string& entry, std::size_t number) {
  const auto before = std::exchange(checksum_, checksum_after(checksum_, entry));
  return fmt::format("{}{} {} {} {}\n{}", frame_mark, number, before, entry.size(), checksum_,
                     entry);
}

void Ledger::write(const Words& entries, bool has_a_new_one) {
  stamp_.clear();  // If this fails, the file must be read again.
  if (is_damaged_) {
    const auto text = support::read_file(file_);
    support::write_file(fmt::format("{}.damaged-{}", file_.string(), support::fingerprint(text)),
                        text);
  }
  if (!is_in_order_) {
    checksum_ = 0;
    std::string text{heading};
    for (std::size_t number = 0; number < entries.size(); ++number) {
      text += framed(entries[number], number);
    }
    support::write_file(spare_, text);
    support::write_file(file_, text);
  } else if (has_a_new_one) {
    const auto frame = framed(entries.back(), entries.size() - 1);
    for (const auto& file : {file_, spare_}) {
      if (!(std::ofstream{file, std::ios::binary | std::ios::app} << frame << std::flush)) {
        throw support::Error{"cannot write {}: {}", file.string(),
                             std::generic_category().message(errno)};
      }
    }
  }
  is_in_order_ = true;
  is_damaged_ = false;
  stamp_ = stamp();
}

void Ledger::rename_to(const fs::path& file) const {
  std::error_code missing;
  fs::rename(file_, file);
  fs::rename(spare_, Ledger{file}.spare_, missing);
}

}  // namespace dojo
