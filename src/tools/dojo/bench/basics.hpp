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
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace fs = std::filesystem;

namespace dojo {

using Words = std::vector<std::string>;

template <typename Item>
void operator+=(std::vector<Item>& first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
}

template <typename Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
  first += second;
  return first;
}

inline std::string joined(const Words& words, std::string_view between) {
  return fmt::to_string(fmt::join(words, between));
}

bool is_among(const auto& items, const auto& item) {
  return std::ranges::count(items, item) > 0;
}

template <typename Item>
std::vector<Item> only(std::vector<Item> items, const auto& is_wanted) {
  std::erase_if(items, std::not_fn(is_wanted));
  return items;
}

// A list of what the function makes of each item.
auto mapped(const auto& items, const auto& make) {
  std::vector<std::decay_t<decltype(make(*items.begin()))>> made;
  std::ranges::transform(items, std::back_inserter(made), make);
  return made;
}

// The same on all cores. The function must not answer a bool, as a list packs those together.
auto mapped_in_parallel(const auto& items, const auto& make) {
  decltype(mapped(items, make)) made(items.size());
  support::in_parallel(items.size(), [&](std::size_t at) { made[at] = make(items[at]); });
  return made;
}

// One text, list or piece of a page, of what the function says about each item.
auto each(const auto& items, const auto& describe) {
  std::decay_t<decltype(describe(*items.begin()))> all;
  for (const auto& item : items) {
    all += describe(item);
  }
  return all;
}

Words names_of(const auto& items) {
  return mapped(items, [](const auto& item) { return std::string{item.name}; });
}

using Faults = Words;

// Each check is whether something is broken, and what to say if it is.
inline Faults broken_among(const std::vector<std::pair<bool, std::string>>& checks) {
  return mapped(only(checks, [](auto& it) { return it.first; }),
                [](auto& it) { return it.second; });
}

// It is done when the last copy of the answer goes, by whatever way.
std::shared_ptr<void> at_the_end(auto action) {
  return {nullptr, [action](void* /*nothing*/) mutable { action(); }};
}

inline std::string text_if_there(const fs::path& file) {
  return exists(file) ? support::read_file(file) : "";
}

}  // namespace dojo
