#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "support/interruption.hpp"

namespace support {

// Held until this is destroyed or the process ends. Where the mount has no locks, it does without.
class FileLock {
 public:
  enum class IfTaken { wait, give_up };

  explicit FileLock(const std::filesystem::path& file, IfTaken if_taken = IfTaken::wait) {
    std::filesystem::create_directories(file.parent_path());
    descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    const int how = if_taken == IfTaken::wait ? LOCK_EX : LOCK_EX | LOCK_NB;
    while (flock(descriptor_, how) != 0) {
      if (errno != EINTR) {
        was_taken_ = errno == EWOULDBLOCK;
        return;
      }
      throw_if_interrupted();
    }
  }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() { close(descriptor_); }

  bool was_taken() const { return was_taken_; }

 private:
  int descriptor_ = -1;
  bool was_taken_ = false;
};

}  // namespace support
