#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "dojo/desk/desk.hpp"
#include "dojo/room/door.hpp"
#include "dojo/room/edits.hpp"
#include "dojo/room/queue.hpp"
#include "dojo/room/round.hpp"

namespace room {

// What the room knows of a pair, apart from their workspace.
struct Pair {
  std::string name{};
  std::string token = new_token();
  std::string pages = new_token();        // Opens their review, and nothing else.
  std::string work{};                     // What they saved last.
  std::string design{};                   // The same, leaving out changes.
  int round = 0;                          // The last that their workspace was made ready for.
  std::map<std::string, int> editions{};  // For each work, the last round that replaced its files.
  bool wants_help = false;
  bool agrees = false;  // To have their code on the projector, in this round.
  bool is_removed = false;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pair, name, token, pages, work, design, round, editions,
                                   wants_help, agrees, is_removed)

// A pair, and a desk for each piece of work that they have opened. Any thread may call any of this.
class Seat {
 public:
  Seat(std::size_t number, const std::filesystem::path& folder, dojo::Bench bench, Pair pair,
       const Round& round);

  std::size_t number() const { return number_; }
  const dojo::Workspace& workspace() const { return workspace_; }
  const dojo::Bench& bench() const { return bench_; }
  Allowance& allowance() { return allowance_; }

  // Throws Refusal if the room has no work of that name.
  dojo::Desk& desk(const std::string& work);

  Pair pair() const;
  void change(const std::function<void(Pair&)>& how);

  void enter(const Round& round);

  dojo::Code files(const std::string& work);

  // The files are stored at once. The verdict waits for the seat's turn.
  Json save(const std::string& work, const Edits& edits, Queue& queue);

  // Has the desk put the code back, if the round's constraints demand it.
  void keep_time();

  // For everyone: the name and the lights.
  Json row();

  // For the pair: also the last verdict, and a revision that changes whenever their files do.
  Json state(const std::string& work);

 private:
  void begin(dojo::Desk& at);
  bool has_a_design() const;
  dojo::Desk& opened(const std::string& work);
  void require_room_for_a_save(dojo::Desk& at) const;
  dojo::Constraints constraints() const;

  std::size_t number_;
  std::filesystem::path file_;
  dojo::Workspace workspace_;
  dojo::Bench bench_;
  Allowance allowance_;
  mutable std::recursive_mutex mutex_;
  Pair pair_;
  Round round_;
  std::map<std::string, dojo::Desk> desks_;
  std::string revision_ = new_token();
  std::atomic<int> saves_in_hand_ = 0;
};

}  // namespace room
