#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

namespace dojo {

// Waits until no other dojo is using the folder. Where the mount has no locks, it does without.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder)
      : file_{open(folder.c_str(), O_RDONLY | O_CLOEXEC)} {
    flock(file_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock(FolderLock&&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  FolderLock& operator=(FolderLock&&) = delete;
  ~FolderLock() { close(file_); }

 private:
  int file_;
};

}  // namespace dojo
