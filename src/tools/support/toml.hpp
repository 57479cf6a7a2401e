#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace support {

// What `read` makes of the file's table. Every Error, those of `read` too, names the file.
auto read_toml(const std::filesystem::path& file, const auto& read) {
  const auto bytes = read_file(file);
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

}  // namespace support
