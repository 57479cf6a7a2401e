#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// C++ read as plain text: an #include counts even if a condition or a long comment is round it.
namespace support {

struct Include {
  enum class Form { quoted, angled, other };  // Other is mostly a macro, which could be any file.

  Form form;
  std::string name;

  bool is_quoted() const { return form == Form::quoted; }
};

std::optional<Include> include_on(std::string_view line);
std::vector<Include> includes_in(std::string_view text);

}  // namespace support
