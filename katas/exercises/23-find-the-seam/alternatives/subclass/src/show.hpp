#pragma once

#include <ctime>
#include <iosfwd>
#include <memory>

// Plays Life on the screen in the lobby. Returns the number of frames that it showed.
int run_show();

class Show {
 public:
  virtual ~Show() = default;

  int run();

 private:
  virtual std::time_t now();
  virtual std::unique_ptr<std::istream> open_pattern();
  virtual unsigned random();
  virtual std::ostream& screen();
};
