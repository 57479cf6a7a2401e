#pragma once

#include <ctime>
#include <string>

// The lobby keeps UTC. `now` is in seconds since the start of 1970, so 3600 is 01:00.
class Timetable {
 public:
  explicit Timetable(std::time_t now) : hour_{now / 3600 % 24}, minute_{now / 60 % 60} {}

  std::string clock() const { return two_digits(hour_) + ':' + two_digits(minute_); }

  int frames() const { return hour_ >= 8 && hour_ < 20 ? 3 : 1; }

 private:
  static std::string two_digits(std::time_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
  }

  std::time_t hour_;
  std::time_t minute_;
};
