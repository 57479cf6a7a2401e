#include "dojo/bench/cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <functional>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;
using FileClock = fs::file_time_type::clock;

constexpr std::uintmax_t most_cached_bytes = std::uintmax_t{1} << 30U;

fs::path entry_for(const std::string& key) {
  return support::cache_folder("bench") / support::fingerprint(key);
}

void prune_every_hour() {
  std::error_code ignored;
  const auto stamp = entry_for("pruned");
  if (fs::last_write_time(stamp, ignored) > FileClock::now() - std::chrono::hours{1}) {
    return;
  }
  support::write_file(stamp, "");
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const auto& entry : fs::directory_iterator{stamp.parent_path(), ignored}) {
    newest_first.emplace(entry.last_write_time(ignored), entry.path());
  }
  std::uintmax_t bytes = 0;
  for (const auto& [time, file] : newest_first) {
    const auto size = fs::file_size(file, ignored);
    bytes += ignored ? 0 : size;
    if (bytes > most_cached_bytes) {
      fs::remove(file, ignored);
    }
  }
}

}  // namespace

std::string key_for(const Words& circumstances, const Code& code) {
  return packed({{"circumstances", fmt::format("{}", fmt::join(circumstances, "\n"))},
                 {"code", packed(code)}});
}

// An entry holds its whole key, because code can be written to have the fingerprint of other code.
std::optional<Record> recall(const std::string& key) {
  const auto file = entry_for(key);
  std::error_code missing;
  fs::last_write_time(file, FileClock::now(), missing);
  try {
    const auto stored = missing ? "" : support::read_file(file);
    auto content = std::string_view{stored}.substr(std::min(stored.find('\n') + 1, stored.size()));
    if (!stored.starts_with(support::fingerprint(content)) || !content.starts_with(key)) {
      return std::nullopt;
    }
    content.remove_prefix(key.size());
    return take_record(content);
  } catch (const support::Error&) {
    return std::nullopt;
  }
}

void remember(const std::string& key, const Record& record) {
  prune_every_hour();
  const auto content = key + packed(record);
  support::write_file(entry_for(key), support::fingerprint(content) + '\n' + content);
}

}  // namespace dojo
