#pragma once

#include <chrono>
#include <thread>

#include "dojo/desk/desk.hpp"

namespace dojo {

// Notices saves by reading the files again, which works whatever the editor or the mount.
class FolderWatch {
 public:
  FolderWatch(Desk& desk, Desk::Listener on_first_answer)
      : desk_{&desk}, on_first_answer_{std::move(on_first_answer)} {}

  // Has the desk judge at first, and then once for each change, when the files have stopped
  // changing. Gives nothing if there is no change, or if there was another meanwhile. If the
  // machine fails, that is kept as the trouble, and the same code is tried again a little later.
  // Before judging it asks for the learner's guess, and waits for as long as it is given none.
  using Guess = std::optional<std::string>;
  std::optional<Verdict> next_verdict(const std::function<Guess()>& before_judging) {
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

  // Answers with the archive's entry, if the desk put the code back. That change is no save.
  std::optional<fs::path> put_back_if_due() {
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

  // What to tell the learner, or nothing if all is well.
  const std::string& trouble() const { return trouble_; }

 private:
  void attempt(const char* failure, const std::function<void()>& action) {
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

  Desk* desk_;
  Desk::Listener on_first_answer_;
  Code judged_;
  bool is_due_ = true;
  std::string trouble_;
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace dojo
