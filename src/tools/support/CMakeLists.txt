life_library(support
  SOURCES environment.cpp files.cpp interruption.cpp keyboard.cpp parallel.cpp process.cpp
          screen.cpp style.cpp text.cpp
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE PkgConfig::libuv utf8cpp::utf8cpp)

# All but the text functions, which read large patterns, only wait for the system.
target_compile_options(life_support PRIVATE -O0)
set_source_files_properties(text.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(life_support PROPERTIES UNITY_BUILD ${LIFE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
