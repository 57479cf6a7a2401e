#include "simulator/notation/file_text.hpp"

#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

#include "simulator/notation/gzip.hpp"
#include "simulator/notation/limits.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

using support::Error;

// The byte-order mark is the first of the units.
std::string from_utf16(std::string_view bytes) {
  const std::size_t low = bytes.starts_with('\xFF') ? 0 : 1;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + low) + (256 * byte(at + 1 - low)));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw Error{"its UTF-16 is damaged; save it again as UTF-8"};
  }
}

}  // namespace

std::string bytes_from(std::FILE* stream, const std::string& name) {
  std::string bytes;
  std::array<char, 65536> piece{};
  while (bytes.size() <= largest_file && std::feof(stream) == 0) {
    bytes.append(piece.data(), std::fread(piece.data(), 1, piece.size(), stream));
    if (std::ferror(stream) != 0) {
      throw Error{"cannot read {}: {}", name, std::strerror(errno)};
    }
  }
  return bytes;
}

std::string bytes_from(const std::string& file) {
  const auto close = [](std::FILE* stream) { std::fclose(stream); };
  const std::unique_ptr<std::FILE, decltype(close)> stream{std::fopen(file.c_str(), "rb")};
  if (!stream) {
    throw Error{"cannot read {}: {}", file, std::strerror(errno)};
  }
  return bytes_from(stream.get(), file);
}

std::string_view decoded(std::string_view bytes, std::string& storage) {
  if (bytes.size() > largest_file) {
    throw Error{
        "it is over the limit of {} MiB; if it is a pattern, save it from Golly as a macrocell "
        "(.mc), which is far smaller",
        largest_file >> 20U};
  }
  if (is_gzip(bytes)) {
    bytes = storage = unpacked(bytes);
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = storage = from_utf16(bytes);
  }
  return without_mark(bytes);
}

}  // namespace notation
