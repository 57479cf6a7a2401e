#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace dojo {

// Tells standard error how far a long job has come: in a terminal on one line that it wipes at the
// end, and in a log on a new line every few seconds.
class Progress {
 public:
  Progress(std::string activity, std::size_t total);
  Progress(const Progress&) = delete;
  Progress(Progress&&) = delete;
  Progress& operator=(const Progress&) = delete;
  Progress& operator=(Progress&&) = delete;
  ~Progress();

  void begin(const std::string& item);

 private:
  std::mutex reporting_;
  std::string activity_;
  std::size_t total_;
  std::size_t begun_ = 0;
  bool in_terminal_;
  std::chrono::steady_clock::time_point next_line_;
};

}  // namespace dojo
