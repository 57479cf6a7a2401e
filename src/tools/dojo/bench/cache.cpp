#include "dojo/bench/cache.hpp"

#include "support/cache.hpp"

namespace dojo {

constexpr support::Cache bench_cache{"bench"};

std::string key_for(const Words& circumstances, const Code& code) {
  return packed({{"circumstances", joined(circumstances, "\n")}, {"code", packed(code)}});
}

std::optional<Record> recall(const std::string& key) {
  const auto stored = bench_cache.recall(key).value_or("");
  std::string_view text = stored;
  return take_record(text);
}

void remember(const std::string& key, const Record& record) {
  bench_cache.remember(key, packed(record));
}

}  // namespace dojo
