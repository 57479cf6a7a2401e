#pragma once

#include <nlohmann/json.hpp>

#include "dojo/bench/basics.hpp"
#include "support/json.hpp"

namespace room {

using Json = nlohmann::json;

inline void store(const fs::path& file, Json value) {
  value["version"] = 1;
  support::write_file(file, support::dumped(value) + '\n');
}

template <typename Value>
Value stored_in(const fs::path& file) {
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
