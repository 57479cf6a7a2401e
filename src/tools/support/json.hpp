#pragma once

#include <string>

// For nlohmann's JSON of any kind. Our users' text need not be UTF-8, but JSON must.
namespace support {

template <typename Json>
std::string dumped(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// For a person to read too. It ends its last line.
std::string indented(const auto& json) {
  return dumped(json, 2) + '\n';
}

}  // namespace support
