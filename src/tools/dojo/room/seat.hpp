#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "dojo/room/door.hpp"
#include "dojo/room/edits.hpp"
#include "dojo/room/queue.hpp"
#include "dojo/room/round.hpp"
#include "dojo/room/work.hpp"
#include "dojo/workshop/course.hpp"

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
  Time red_since = 0;
  bool wants_help = false;
  bool agrees = false;  // To have their code on the projector, in this round.
  bool is_removed = false;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pair, name, token, pages, work, design, round, editions,
                                   red_since, wants_help, agrees, is_removed)

// A pair and their ordinary workspace. Any thread may call any of this.
class Seat {
 public:
  Seat(std::size_t number, const std::filesystem::path& folder, Pair pair, const Round& round);

  std::size_t number() const { return number_; }
  const dojo::Course& course() const { return course_; }
  Allowance& allowance() { return allowance_; }

  Pair pair() const;
  void change(const std::function<void(Pair&)>& how);

  // A session begins on a blank slate, and a change on a copy of the pair's last design.
  void enter(const Round& round);

  dojo::Code files(const Work& work);

  // The files are stored at once. The verdict waits for the seat's turn.
  Json save(const Work& work, const Edits& edits, Queue& queue);

  // Puts a session's code back to its last green, if the round's constraints demand it.
  void referee();

  // For everyone: the name and the lights.
  Json row();

  // For the pair: also the last verdict, and a revision that changes whenever their files do.
  Json state(const Work& work);

 private:
  void open(const Work& work) const;
  void begin_session() const;
  void deal(const Work& work) const;
  void require_open(const Work& work) const;
  dojo::Verdict judge(const Work& work, const dojo::Code& code, const Round& round);
  void take_note(const Work& work, const dojo::Verdict& verdict);
  const Json& record_of(const std::string& work);
  dojo::Constraints constraints() const;

  std::size_t number_;
  std::filesystem::path file_;
  dojo::Course course_;
  Allowance allowance_;
  mutable std::recursive_mutex mutex_;
  Pair pair_;
  Round round_;
  dojo::Referee referee_{dojo::Constraints{}};
  std::map<std::string, Json> records_;  // What the journals say, since pages ask every second.
  std::string revision_ = new_token();
  std::atomic<int> saves_in_hand_ = 0;
};

}  // namespace room
