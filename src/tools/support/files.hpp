#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

// These stop soon after `most` bytes, so that endless input ends too.
std::string read_file(const std::filesystem::path& file, std::size_t most = SIZE_MAX);
std::string read_stream(std::FILE* stream, const std::string& name, std::size_t most);

// All or nothing: if this fails, a file that was there is still as it was. Makes missing folders.
void write_file(const std::filesystem::path& file, std::string_view content);

// The same for a file that the user named. A link is followed, a file keeps its permissions, and a
// device or a pipe is written to and not replaced.
void write_output(const std::filesystem::path& file, std::string_view content);

// Relative paths in sorted order; none if the folder does not exist. Hidden files and folders and
// CMake's build folders are passed over, and links are followed. Throws if a part cannot be read,
// or as soon as there are more than `most`.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::size_t most = SIZE_MAX);

// The start of this relative path, up to the first folder that is named as other people's code:
// third_party, vendor or external. Empty if there is none.
std::filesystem::path other_peoples_folder(const std::filesystem::path& file);

// A new empty folder that is deleted with this object.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace support
