#pragma once

#include <chrono>
#include <mutex>

#include "dojo/desk/constraints.hpp"
#include "dojo/desk/course.hpp"
#include "dojo/series/journal.hpp"
#include "dojo/work/work.hpp"
#include "dojo/workspace/archive.hpp"

namespace dojo {

inline constexpr const char* put_back_event = "put back";

// Where the work stands. It is all on disk, so another desk on the same work sees the same.
struct Sight {
  Lights lights{};
  std::optional<Verdict> verdict{};     // Of the last step.
  std::optional<Verdict> taken_away{};  // If that step is a put-back: of the save before it.
  std::string put_back_to{};            // And what the code is now, in a few words.
  std::optional<Seconds> red_for{};
  Seconds now{};
};

// The archive's entry that holds what was there, and the verdict on what is there now.
struct Replacement {
  fs::path entry;
  Verdict verdict;
};

// One learner at one piece of work. It alone changes their files and their steps, so the terminal
// and the room can do the same, and agree on what happened. Any thread may call any of this.
class Desk {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;
  using Listener = std::function<void(const Verdict&)>;

  Desk(std::unique_ptr<Work> work, Bench bench, Clock clock = std::chrono::steady_clock::now);

  const Work& work() const { return *work_; }
  const Bench& bench() const { return bench_; }
  Course course() const { return {work_->workspace(), bench_}; }
  Archive archive() const { return {work_->workspace(), work_->name()}; }
  Code code() const { return bench_.read(work_->folder()); }

  // Makes the learner's copy if there is none.
  void open();

  // The same, but it also brings back given files that are missing.
  void start();

  // A new attempt, with steps of its own. Answers with where the last one is archived.
  std::optional<fs::path> begin(const Origin& origin, const Constraints& constraints = {});

  // Brings back the attempt before the last `begin`, with its steps. What came since is kept too.
  void undo_begin();

  // Takes up an attempt under constraints that was never finished. The time between does not count.
  bool resume(const Constraints& asked);

  // Archives the code, and ends the attempt.
  fs::path finish();

  // These do nothing for work that takes no constraints.
  void constrain(const Constraints& constraints);
  Constraints constraints() const;

  // Judges the code, and keeps it as a step. Throws Error only for a fault of the machine.
  // "Done" takes a moment to confirm, and the listener hears of it before that.
  Verdict save(const Code& code, const std::string& event = "", const std::string& guess = "",
               const Listener& on_first_answer = ignore);
  Verdict check(const std::string& event = "");

  // The last step, or else the start.
  std::optional<Save> last_save();

  // Each file that has changed since then, with the text that it had.
  Code unjudged();

  // It happens if the constraints demand it, and the files hold nothing that has not been judged.
  bool is_due_to_be_put_back();
  std::optional<fs::path> put_back_if_due();

  // What is there is kept as a step, and in the archive under this reason.
  Replacement restore(const Code& code, const std::string& event,
                      const std::string& reason = "restore");
  Replacement take_over(const Series& walk, const Step& move);

  // One file, or all the code if none is named, goes back to where this attempt began.
  Replacement restore_start(const std::string& file);

  // Nothing if the work is at its start already.
  std::optional<fs::path> reset();
  Replacement undo_reset();

  Words hints_seen() const;
  void reveal_a_hint() const;

  std::size_t steps();
  Sight sight();
  Journal journal();
  bool is_over();

  // Empty unless a countdown was asked for: a ticking clock makes people hurry.
  std::string countdown();

 private:
  static void ignore(const Verdict& /*verdict*/) {}
  Judgement judge(const Code& code, const Words& rules,
                  const Listener& on_first_answer = ignore) const;
  void keep(Save save);
  void note_the_start() { journal_.begin({.code = code(), .at = now()}); }
  std::optional<Code> unjudged_start() const;
  std::optional<Save> last_green() const;
  Seconds now() const;

  std::unique_ptr<Work> work_;
  Bench bench_;
  Clock clock_;
  mutable std::recursive_mutex mutex_;
  Journal journal_;
  std::optional<Sitting> sitting_;
  std::chrono::steady_clock::time_point began_;
  int attempt_ = 0;
};

}  // namespace dojo
