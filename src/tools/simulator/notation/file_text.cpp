#include "simulator/notation/file_text.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

#include "support/error.hpp"

namespace notation {
using support::Error;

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
  return support::decoded(bytes, storage);
}

}  // namespace notation
