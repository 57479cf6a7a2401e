#include "simulator/notation/file_text.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "support/error.hpp"

namespace notation {
namespace {

using support::Error;

constexpr int with_gzip_header = MAX_WBITS + 16;

z_stream stream_over(std::string_view bytes) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  return stream;
}

// Calls zlib for one more piece of output, and answers with its status.
int pump(int (*step)(z_streamp, int), z_stream& stream, int flush, std::string& output) {
  std::array<char, 16384> piece{};
  stream.next_out = reinterpret_cast<Bytef*>(piece.data());
  stream.avail_out = piece.size();
  const int status = step(&stream, flush);
  output.append(piece.data(), piece.size() - stream.avail_out);
  return status;
}

bool is_gzip(std::string_view bytes) {
  return bytes.starts_with("\x1F\x8B");
}

// A stream that is damaged, cut short or over the limit is refused.
std::string unpacked(std::string_view bytes) {
  auto stream = stream_over(bytes);
  if (inflateInit2(&stream, with_gzip_header) != Z_OK) {
    throw std::bad_alloc{};
  }
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer{&stream, inflateEnd};
  std::string text;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    status = pump(inflate, stream, Z_NO_FLUSH, text);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw Error{"its gzip data is {}; fetch the file again",
                  status == Z_BUF_ERROR ? "cut short" : "damaged"};
    }
    if (text.size() > largest_file) {
      throw Error{
          "it unpacks to more than the limit of {} MiB; if it is a pattern, save it from Golly as "
          "a macrocell (.mc), which is far smaller",
          largest_file >> 20U};
    }
    // Packed files may be joined end to end.
    if (status == Z_STREAM_END && is_gzip(bytes.substr(bytes.size() - stream.avail_in))) {
      status = inflateReset(&stream);
    }
  }
  return text;
}

}  // namespace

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

std::string packed(std::string_view text) {
  auto stream = stream_over(text);
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, with_gzip_header, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc{};
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> closer{&stream, deflateEnd};
  std::string bytes;
  while (pump(deflate, stream, Z_FINISH, bytes) == Z_OK) {
  }
  return bytes;
}

}  // namespace notation
