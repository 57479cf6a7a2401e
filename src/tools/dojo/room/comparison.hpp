#pragma once

#include <future>
#include <mutex>

#include "dojo/compare/changes.hpp"
#include "dojo/room/stored.hpp"

namespace room {

// Measures the room's designs in the background, one at a time, and writes their page.
class Comparison {
 public:
  using Costs = std::map<std::string, std::map<std::string, dojo::Costs>>;  // By pair, and change.

  // Throws Refusal if the last one is still running.
  void begin(std::vector<dojo::Design> designs, const Costs& costs, const fs::path& site);

  // How many designs there are, how many are measured, and any trouble.
  Json progress() const;

 private:
  void write(const std::vector<dojo::Design>& designs, const Costs& costs, const fs::path& site);
  void note(const Json& news);

  mutable std::mutex mutex_;
  Json progress_{{"designs", 0}, {"measured", 0}, {"is_running", false}, {"trouble", ""}};
  std::future<void> running_;
};

}  // namespace room
