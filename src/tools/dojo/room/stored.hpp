#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>

#include "support/error.hpp"
#include "support/files.hpp"

namespace room {

using Json = nlohmann::json;

// What a test printed need not be UTF-8, but JSON must.
inline std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline void store(const std::filesystem::path& file, Json value) {
  value["version"] = 1;
  support::write_file(file, text_of(value) + '\n');
}

template <typename Value>
Value stored_in(const std::filesystem::path& file) {
  try {
    if (const auto json = Json::parse(support::read_file(file)); json.at("version") == 1) {
      return json.get<Value>();
    }
  } catch (const Json::exception&) {
    throw support::Error{"{} is damaged; move it away", file.string()};
  }
  throw support::Error{"{} is not in format version 1; update the project", file.string()};
}

}  // namespace room
