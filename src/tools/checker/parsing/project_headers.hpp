#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "checker/parsing/flags.hpp"

namespace calisthenics {

// Finds the headers that no include path leads to, in whatever folder of the project they lie.
class ProjectHeaders {
 public:
  explicit ProjectHeaders(std::set<std::filesystem::path> roots) : roots_{std::move(roots)} {}

  // Searching a large project takes time, so it waits until a header is missed.
  void search();

  // These flags add places of last resort. There are none before the search.
  Flags flags_for(const std::filesystem::path& file) const;

 private:
  void follow_includes(const std::filesystem::path& file, std::set<std::filesystem::path>& seen,
                       Flags& flags) const;
  std::filesystem::path nearest(const std::filesystem::path& name,
                                const std::filesystem::path& includer) const;

  std::set<std::filesystem::path> roots_;
  std::once_flag once_;
  std::atomic<bool> has_searched_ = false;
  std::multimap<std::filesystem::path, std::filesystem::path> by_name_;
};

}  // namespace calisthenics
