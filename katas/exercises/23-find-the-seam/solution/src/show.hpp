#pragma once

#include <ctime>
#include <iosfwd>

// Plays Life on the screen in the lobby. Returns the number of frames that it showed.
int run_show();

// The same, with all that it needs from the outside world.
int play_show(std::time_t now, std::istream& pattern, unsigned random, std::ostream& screen);
