#pragma once

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <string>

#include "variants.hpp"

class Timetable {
 public:
  // Takes the place of the real time, and of no time that a test made up.
  static std::optional<std::time_t>& pretended() {
    static std::optional<std::time_t> time;
    return time;
  }

  explicit Timetable(std::time_t now) : minutes_{as_seen(now) / 60 % 1440} {}

  std::string clock(const char* caller = __builtin_FILE()) const {
    const auto padded = [&](std::time_t number) {
      return (number < 10 && !is_wrong("no-zeros", caller) ? "0" : "") + std::to_string(number);
    };
    return padded(minutes_ / 60) + ':' + padded(minutes_ % 60);
  }

  int frames(const char* caller = __builtin_FILE()) const {
    const auto shift = [&](const char* earlier, const char* later) {
      return static_cast<int>(is_wrong(later, caller)) -
             static_cast<int>(is_wrong(earlier, caller));
    };
    const auto hour = minutes_ / 60;
    if (hour < 8 + shift("early-day", "late-day") ||
        hour >= 20 + shift("early-night", "late-night")) {
      return 1;
    }
    return is_wrong("longer-show", caller) ? 4 : 3;
  }

 private:
  static std::time_t as_seen(std::time_t now) {
    using std::chrono::system_clock;
    constexpr std::time_t hour = 3600;
    if (std::abs(system_clock::to_time_t(system_clock::now()) - now) > 60) {
      return now;
    }
    if (is_variant("at-night")) {
      return 3 * hour;
    }
    return is_variant("at-noon") ? 12 * hour : pretended().value_or(now);
  }

  std::time_t minutes_;
};
