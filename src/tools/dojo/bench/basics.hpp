#pragma once

// What every part of the dojo speaks in: texts, lists, files and errors.
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace fs = std::filesystem;

namespace dojo {

using Words = std::vector<std::string>;

template <typename Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline std::string joined(const Words& words, std::string_view between) {
  return fmt::to_string(fmt::join(words, between));
}

Words names_of(const auto& items) {
  Words names;
  for (const auto& item : items) {
    names.emplace_back(item.name);
  }
  return names;
}

// It is done when the last copy of the answer goes, by whatever way.
inline std::shared_ptr<void> at_the_end(std::function<void()> action) {
  return {nullptr, [act = std::move(action)](void* /*nothing*/) { act(); }};
}

inline std::string text_if_there(const fs::path& file) {
  return exists(file) ? support::read_file(file) : "";
}

}  // namespace dojo
