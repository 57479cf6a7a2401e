#include "dojo/terminal/folder_watch.hpp"

#include <thread>

namespace dojo {

void FolderWatch::attempt(const char* failure, const std::function<void()>& action) {
  if (std::chrono::steady_clock::now() < next_try_) {
    return;
  }
  try {
    action();
  } catch (const std::runtime_error& error) {
    trouble_ = fmt::format("{}: {}\nYour files are untouched, and the dojo keeps trying.\n",
                           failure, support::printable(support::trimmed(error.what())));
    is_due_ = true;
    next_try_ = std::chrono::steady_clock::now() + std::chrono::seconds{2};
  }
}

std::optional<Verdict> FolderWatch::next_verdict(const std::function<Guess()>& before_judging) {
  std::optional<Verdict> verdict;
  attempt("No verdict yet", [&] {
    const auto now = desk_->code();
    if (!is_due_ && now == judged_) {
      return;
    }
    // An editor may save in several writes: truncate and write, or write and rename.
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    if (desk_->code() != now) {
      return;
    }
    is_due_ = true;
    if (const auto guess = before_judging()) {
      verdict = desk_->save(now, "", *guess, on_first_answer_);
      trouble_.clear();
      judged_ = now;
      is_due_ = desk_->code() != now;
    }
  });
  return is_due_ ? std::nullopt : verdict;
}

std::optional<fs::path> FolderWatch::put_back_if_due() {
  std::optional<fs::path> entry;
  attempt("Your code could not be put back", [&] {
    entry = is_due_ ? std::nullopt : desk_->put_back_if_due();
    if (entry) {
      const auto journal = desk_->journal();
      judged_ = journal.step(journal.lights().size()).code;
    }
  });
  return entry;
}

}  // namespace dojo
