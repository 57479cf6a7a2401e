life_library(terminal
  SOURCES camera.cpp controls.cpp plain_frames.cpp screen.cpp terminal.cpp
  PUBLIC life::playback life::notation PkgConfig::ncursesw
  PRIVATE life::support)

# Otherwise curses has macros called `box` and `move`.
target_compile_definitions(life_terminal PUBLIC NCURSES_NOMACROS)
