#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace support {

// Shows the text in place of the last one, and says whether standard error is a terminal that can.
bool show_in_place(const std::string& text);

// Tells standard error how far a long job has come: in a terminal on one line that it wipes at the
// end, and in a log on a new line every few seconds.
class ProgressLine {
 public:
  ProgressLine(std::string activity, std::size_t total);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show_in_place(""); }

  void begin(const std::string& item);

 private:
  std::mutex reporting_;
  std::string activity_;
  std::size_t total_;
  std::size_t begun_ = 0;
  std::chrono::steady_clock::time_point next_line_;
};

}  // namespace support
