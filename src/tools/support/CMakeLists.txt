life_library(support
  SOURCES environment.cpp files.cpp interruption.cpp keyboard.cpp parallel.cpp process.cpp
          screen.cpp style.cpp text.cpp
  PUBLIC fmt::fmt Threads::Threads)
