#include "dojo/workshop/saves.hpp"

#include <chrono>
#include <thread>

namespace dojo {

bool Saves::take() {
  auto now = snapshot_of(folder_);
  if (!is_due_ && now == taken_) {
    return false;
  }
  // An editor may save in several moves: truncate and write, or write and rename.
  std::this_thread::sleep_for(std::chrono::milliseconds{20});
  if (snapshot_of(folder_) != now) {
    return false;
  }
  is_due_ = false;
  taken_ = std::move(now);
  return true;
}

std::optional<Verdict> Saves::verdict_if_current(const std::function<Verdict()>& judge) {
  try {
    auto verdict = judge();
    is_due_ = !is_up_to_date();
    return is_due_ ? std::nullopt : std::optional{std::move(verdict)};
  } catch (const std::runtime_error&) {
    // A file that went from under us is the next save, and no fault.
    is_due_ = !is_up_to_date();
    if (!is_due_) {
      throw;
    }
    return std::nullopt;
  }
}

}  // namespace dojo
