#include "dojo/render/terminal_text.hpp"

namespace dojo {
namespace {

bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

Words rows_of(std::string_view text, std::size_t width) {
  Words rows(1);
  std::size_t used = 0;
  for (const char byte : text) {
    if (!continues_a_character(byte) && ++used > width) {
      rows.emplace_back();
      used = 1;
    }
    rows.back() += byte;
  }
  return rows;
}

TerminalText wrapped(const TerminalText& page, std::size_t width) {
  TerminalText rows;
  for (const auto& line : page) {
    for (const auto& row : rows_of(support::printable(line.text), width)) {
      rows.push_back({row, line.style});
    }
  }
  return rows;
}

std::string rendered(const TerminalText& page) {
  std::string text;
  for (const auto& line : page) {
    text += line.style ? support::styled(*line.style, support::printable(line.text))
                       : support::printable(line.text);
    text += '\n';
  }
  return text;
}

}  // namespace dojo
