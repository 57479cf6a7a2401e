life_library(terminal
  SOURCES camera.cpp controls.cpp plain_frames.cpp screen.cpp terminal.cpp
  PUBLIC life::playback life::plane
  PRIVATE life::support PkgConfig::ncursesw)

# Otherwise curses has macros called `box` and `move`.
target_compile_definitions(life_terminal PRIVATE NCURSES_NOMACROS)
