#include "dojo/workspace/saves.hpp"

#include <thread>

#include "support/text.hpp"

namespace dojo {

std::optional<Verdict> Saves::next_verdict(const Judge& judge) {
  if (std::chrono::steady_clock::now() < next_try_) {
    return std::nullopt;
  }
  try {
    return judge_if_changed(judge);
  } catch (const std::runtime_error& error) {
    trouble_ =
        fmt::format("No verdict yet: {}\nYour files are untouched, and the dojo keeps trying.\n",
                    support::printable(support::trimmed(error.what())));
    is_due_ = true;
    next_try_ = std::chrono::steady_clock::now() + std::chrono::seconds{2};
    return std::nullopt;
  }
}

std::optional<Verdict> Saves::judge_if_changed(const Judge& judge) {
  const auto now = code_in(folder_);
  if (!is_due_ && now == judged_) {
    return std::nullopt;
  }
  // An editor may save in several moves: truncate and write, or write and rename.
  std::this_thread::sleep_for(std::chrono::milliseconds{20});
  if (code_in(folder_) != now) {
    return std::nullopt;
  }
  auto verdict = judge(now);
  trouble_.clear();
  judged_ = now;
  is_due_ = code_in(folder_) != now;
  return is_due_ ? std::nullopt : std::optional{std::move(verdict)};
}

bool Saves::is_up_to_date() const {
  return !is_due_ && code_in(folder_) == judged_;
}

}  // namespace dojo
