#pragma once

#include <chrono>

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
  std::optional<Verdict> next_verdict(const std::function<Guess()>& before_judging);

  // Answers with the archive's entry, if the desk put the code back. That change is no save.
  std::optional<fs::path> put_back_if_due();

  // What to tell the learner, or nothing if all is well.
  const std::string& trouble() const { return trouble_; }

 private:
  void attempt(const char* failure, const std::function<void()>& action);

  Desk* desk_;
  Desk::Listener on_first_answer_;
  Code judged_;
  bool is_due_ = true;
  std::string trouble_;
  std::chrono::steady_clock::time_point next_try_;
};

}  // namespace dojo
