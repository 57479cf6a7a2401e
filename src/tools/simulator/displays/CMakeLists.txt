life_library(displays
  SOURCES images/gif.cpp images/shot.cpp images/strip.cpp scene.cpp terminal/terminal.cpp
  PUBLIC life::engines life::lenia life::playback
  PRIVATE GIF::GIF PkgConfig::ncursesw)

# Otherwise curses has macros called `box` and `move`.
target_compile_definitions(life_displays PRIVATE NCURSES_NOMACROS)
