#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "dojo/coach/remarks/coach.hpp"
#include "dojo/compare/changes.hpp"
#include "dojo/room/door.hpp"
#include "dojo/room/edits.hpp"
#include "dojo/room/queue.hpp"
#include "dojo/room/round.hpp"

namespace room {

// What the room knows of a pair, apart from their workspace.
struct Pair {
  std::string name{};
  std::string token = new_token();
  std::string pages = new_token();  // Opens their review, and nothing else.
  std::string work{};               // What they saved last.
  std::string design{};             // The work that their design comes from.
  bool design_passes = false;
  int round = 0;                          // The last that their workspace was made ready for.
  std::string begun{};                    // The work that it began afresh, if any.
  std::map<std::string, int> editions{};  // For each work: it grows when the files are replaced.
  bool wants_help = false;
  bool agrees = false;  // To have their code on the projector, in this round.
  bool is_removed = false;
};

// NOLINTNEXTLINE(misc-const-correctness)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Pair, name, token, pages, work, design,
                                                design_passes, round, begun, editions, wants_help,
                                                agrees, is_removed)

// A pair, and a desk for each piece of work that they have opened. Any thread may call any of this.
class Seat {
 public:
  Seat(std::size_t number, const fs::path& folder, dojo::Bench bench, Queue& queue,
       dojo::Coach& coach, Pair pair);

  std::size_t number() const { return number_; }
  const dojo::Workspace& workspace() const { return workspace_; }
  const dojo::Bench& bench() const { return bench_; }
  Allowance& allowance() { return allowance_; }

  // Throws Refusal if the room has no work of that name, or if it is a change that was not dealt.
  dojo::Desk& opened(const std::string& work);

  Pair pair() const;
  void change(const std::function<void(Pair&)>& how);

  // Neither throws. What fails is told in the seat's row, and is tried again.
  void enter(const Round& round);
  void keep_time();

  Json files(const std::string& work);

  // Stores what is being typed, with no verdict. Throws Refusal if the files have been replaced
  // since that edition. The text can then be put aside, in the archive.
  Json type(const std::string& work, const Edits& edits, std::optional<int> edition);
  void put_aside(const std::string& work, const dojo::Code& code);

  // The files are stored at once. The verdict waits for the seat's turn.
  Json save(const std::string& work, const Edits& edits, std::optional<int> edition,
            const std::string& guess);

  // For a job that has the desk replace the code.
  void rewrite(const std::string& work, const std::function<void(dojo::Desk&)>& job);

  // As it was last saved; with no name, the pair's best claim to a design. Throws Error for none.
  dojo::Design design(const std::string& work);

  // Of each change that they have finished.
  std::map<std::string, dojo::Costs> costs();

  // For the front: the name, the lights and the needs.
  Json row();

  // For the pair: also the last verdict, and a revision that changes whenever their files do.
  Json state(const std::string& work);

 private:
  dojo::Desk& desk(const std::string& work);
  void catch_up();
  bool begin(dojo::Desk& at);
  void put_back(dojo::Desk& at);
  void while_held(dojo::Desk& at, const std::function<bool()>& replaces_code);
  void note_new_edition(const std::string& work);
  void note_design(dojo::Desk& at);
  dojo::Code kept_design() const;
  void require_room_for_a_save(dojo::Desk& at) const;
  dojo::Constraints constraints() const;

  std::size_t number_;
  fs::path folder_;
  dojo::Workspace workspace_;
  dojo::Bench bench_;
  Queue& queue_;
  dojo::Coach& coach_;
  Allowance allowance_;
  mutable std::mutex pair_mutex_;  // Never held long: every request looks at every pair.
  Pair pair_;
  mutable std::recursive_mutex mutex_;
  Round round_;
  std::map<std::string, dojo::Desk> desks_;
  std::map<std::string, dojo::Save> saved_;
  std::string revision_ = new_token();
  std::string trouble_;
  bool is_behind_ = false;  // The round.
  bool is_held_ = false;    // The code is about to be replaced, so typing must wait.
  Clock::time_point next_try_;
  Clock::time_point last_save_;
  std::atomic<int> saves_in_hand_ = 0;
  std::future<void> putting_back_;
};

}  // namespace room
