#pragma once

#include "dojo/series/ledger.hpp"
#include "dojo/series/save.hpp"

namespace dojo {

// A step without its code.
struct Light {
  std::string phase{};
  Result result = Result::done;
  std::string title{};  // The verdict in a line, or why the code changed.
  Seconds at{};
  std::size_t lines = 0;  // Changed by this step.
  std::optional<std::size_t> findings{};
  bool is_start = false;  // Its code is as it was given.
  bool has_event = false;
  std::string guess{};

  bool tests_pass() const { return Verdict{result}.tests_pass(); }

  bool is_a_surprise() const { return guess == (tests_pass() ? "red" : "green"); }

  // Time spent on code that has not been touched is reading, whatever its verdict.
  bool is_in_the_red() const { return !tests_pass() && !is_start; }
};

using Lights = std::vector<Light>;

// The step at which the red began that this step is in, if it is in one. Progress begins another.
std::optional<std::size_t> red_since(const Lights& lights, std::size_t step);

// The start of a piece of work, and each version of it that got a verdict. An entry holds only
// what differs from the one before, and the cost of adding one does not grow with their number.
class Journal {
 public:
  // Reads it. Steps are numbered from 1.
  explicit Journal(fs::path file);

  // If another dojo has written since.
  void refresh();

  const Lights& lights() const { return lights_; }
  Save step(std::size_t number) const { return save_of(record_at(places_.at(number - 1))); }
  Verdict verdict_of(std::size_t number) const { return step(number).judgement.verdict; }
  bool is_blank() const { return lights_.empty() && damage_.empty(); }

  // The number of the last step that is so, or 0.
  std::size_t last_step(const std::function<bool(const Light&)>& is_so) const;

  // Its summary is empty until it has been judged. Format version 1 kept no start.
  std::optional<Save> start() const;

  // The time of the last entry, in the work and on the calendar.
  Seconds length() const;
  std::optional<std::chrono::system_clock::time_point> last_written() const;

  // What to tell the learner. The next entry repairs the file.
  const std::string& damage() const { return damage_; }

  // Does nothing once there is a step.
  void begin(const Save& start);

  // Makes no step if both the code and the kind of verdict are those of the last one.
  void add(const Save& save);

  // Notes how long the work went on after its last step.
  void end(Seconds at);

 private:
  void change(const std::function<std::optional<Record>()>& next);
  std::optional<Record> step_for(const Save& save) const;
  void take(const Record& record);
  void note();
  Record record_at(std::size_t place) const;

  fs::path file_;
  Ledger ledger_;
  Words entries_;
  Record tip_;
  std::vector<Record> landmarks_;  // The whole record at every few places.
  Lights lights_;
  std::vector<std::size_t> places_;  // Of the steps among the entries.
  std::optional<std::size_t> start_place_;
  std::size_t last_run_ = 0;
  std::string damage_;
};

}  // namespace dojo
