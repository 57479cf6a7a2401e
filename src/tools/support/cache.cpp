// An entry is a checksum of the rest; a stamp and a name for each file that it rests on, a line
// each; an empty line; the length of the key, on a line; the key; and the text.
#include "support/cache.hpp"

#include <algorithm>
#include <map>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace support {
namespace {

using FileTime = std::filesystem::file_time_type;

constexpr std::uintmax_t most_cached_bytes = std::uintmax_t{1} << 30U;

struct EntryFiles {
  FileTime last_use = FileTime::min();
  std::uintmax_t bytes = 0;
  std::vector<std::filesystem::path> files;
};

std::vector<EntryFiles> newest_first(const std::filesystem::path& folder) {
  std::error_code vanished;
  std::map<std::string, EntryFiles> by_name;
  for (const auto& file : std::filesystem::directory_iterator{folder, vanished}) {
    const auto name = file.path().filename().string();
    auto& entry = by_name[name.substr(0, name.find('.'))];
    entry.last_use = std::max(entry.last_use, file.last_write_time(vanished));
    const auto size = file.file_size(vanished);
    entry.bytes += vanished ? 0 : size;
    entry.files.push_back(file);
  }
  by_name.erase("");  // Hidden: the mark of the last pruning, and drafts.
  std::vector<EntryFiles> entries;
  std::ranges::transform(by_name, back_inserter(entries), [](auto& named) { return named.second; });
  std::ranges::sort(entries, std::greater{}, &EntryFiles::last_use);
  return entries;
}

void prune(const Cache& cache) {
  std::error_code ignored;
  const auto mark = cache_folder(cache.name) / ".pruned";
  if (last_write_time(mark, ignored) > FileTime::clock::now() - cache.between_prunings) {
    return;
  }
  write_file(mark, "");
  std::uintmax_t bytes = 0;
  std::size_t count = 0;
  for (const auto& entry : newest_first(mark.parent_path())) {
    bytes += entry.bytes;
    if (++count > cache.most_entries || bytes > most_cached_bytes) {
      std::ranges::for_each(entry.files, [&](const auto& file) { remove(file, ignored); });
    }
  }
}

std::string_view take_line(std::string_view& text) {
  const auto line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

// The whole key is compared, because code can be written to have the fingerprint of other code.
std::optional<std::string> text_of_entry(std::string_view entry, const std::string& key) {
  if (const auto checksum = take_line(entry); checksum != fingerprint(entry)) {
    return std::nullopt;
  }
  for (auto stamp = take_line(entry); !stamp.empty(); stamp = take_line(entry)) {
    if (stamp != stamp_of(stamp.substr(stamp.find(' ') + 1))) {
      return std::nullopt;
    }
  }
  if (take_line(entry) != std::to_string(key.size()) || !entry.starts_with(key)) {
    return std::nullopt;
  }
  return std::string{entry.substr(key.size())};
}

}  // namespace

std::string stamp_of(const std::filesystem::path& file) {
  std::error_code missing;
  const auto time = last_write_time(file, missing).time_since_epoch().count();
  return fmt::format("{}@{} {}", file_size(file, missing), static_cast<long long>(time),
                     file.string());
}

std::optional<std::string> Cache::recall(const std::string& key) const {
  const auto file = file_for(key);
  std::error_code missing;
  last_write_time(file, FileTime::clock::now(), missing);
  try {
    return missing ? std::nullopt : text_of_entry(read_file(file), key);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void Cache::remember(const std::string& key, const std::string& text,
                     const std::vector<std::filesystem::path>& rests_on) const {
  std::string entry;
  for (const auto& file : rests_on) {
    entry += stamp_of(file) + '\n';
  }
  entry += fmt::format("\n{}\n{}{}", key.size(), key, text);
  write_file(file_for(key), fingerprint(entry) + '\n' + entry);
  prune(*this);
}

std::filesystem::path Cache::file_for(const std::string& key, const char* extension) const {
  return cache_folder(name) / (fingerprint(key) + extension);
}

}  // namespace support
