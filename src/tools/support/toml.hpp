#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace support {

using Setting = toml::node_view<const toml::node>;

inline std::string text_in(Setting node) {
  if (const auto text = node.value<std::string>()) {
    return *text;
  }
  throw Error{"a list lacks a name in quotes, a `file` or a `function`"};
}

inline std::vector<Setting> items_in(Setting node) {
  std::vector<Setting> items;
  for (std::size_t index = 0; node[index]; ++index) {
    items.push_back(node[index]);
  }
  if (node && !node.is_array()) {
    throw Error{"line {} should hold a list", node.node()->source().begin.line};
  }
  return items;
}

inline std::vector<std::string> texts_in(Setting node) {
  std::vector<std::string> texts;
  std::ranges::transform(items_in(node), std::back_inserter(texts), text_in);
  return texts;
}

// What `read` makes of the file's table. Every Error, those of `read` too, names the file.
auto parse_toml(const std::filesystem::path& file, const std::string& bytes, const auto& read) {
  try {
    std::string storage;
    const auto text = decoded(bytes, storage);
    // Each dot in a key is a table inside a table, and toml++ recurses into them without a limit.
    for (const auto line : lines_of(text)) {
      if (constexpr int most_dots = 1000; std::ranges::count(line, '.') > most_dots) {
        throw Error{"a line has more than {} dots", most_dots};
      }
    }
    return read(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw Error{"{}:{}: {}", file.string(), error.source().begin.line, error.description()};
  } catch (const Error& error) {
    throw Error{"{}: {}", file.string(), error.what()};
  }
}

auto read_toml(const std::filesystem::path& file, const auto& read) {
  return parse_toml(file, read_file(file), read);
}

}  // namespace support
