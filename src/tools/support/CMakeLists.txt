life_library(support
  SOURCES cache.cpp environment.cpp files.cpp gcc_library.cpp includes.cpp interruption.cpp
          parallel.cpp process.cpp terminal.cpp text.cpp
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE PkgConfig::libuv utf8cpp::utf8cpp)
target_compile_definitions(life_support PRIVATE
  LIFE_GCC_LIBRARIES="/usr/lib/gcc/${CMAKE_LIBRARY_ARCHITECTURE}")

# All but the text functions, which read large patterns, only wait for the system.
target_compile_options(life_support PRIVATE -O0)
set_source_files_properties(text.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(life_support PROPERTIES UNITY_BUILD ${LIFE_UNITY} UNITY_BUILD_BATCH_SIZE 0)

if(LIFE_HAS_CANVAS OR LIFE_HAS_ROOM)
  life_library(http SOURCES http.cpp PUBLIC life::support PRIVATE httplib::httplib)
  life_quick_to_build(life_http)
endif()
