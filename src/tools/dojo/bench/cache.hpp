#pragma once

#include "dojo/bench/record.hpp"
#include "support/cache.hpp"

// What the bench has worked out before, by the content that it came from. An entry that is missing
// or damaged is simply not there. Past a gigabyte, those unused for longest are deleted.
namespace dojo {

inline constexpr support::Cache bench_cache{"bench"};

inline std::string key_for(const Words& circumstances, const Code& code) {
  return packed({{"circumstances", joined(circumstances, "\n")}, {"code", packed(code)}});
}

inline std::optional<Record> recall(const std::string& key) {
  const auto stored = bench_cache.recall(key).value_or("");
  std::string_view text = stored;
  return take_record(text);
}

inline void remember(const std::string& key, const Record& record) {
  bench_cache.remember(key, packed(record));
}

}  // namespace dojo
