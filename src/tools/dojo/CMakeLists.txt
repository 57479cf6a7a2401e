# The bench, the series and the renderer; the learner's workspace; and then their uses.
set(folders bench series render workspace workshop session review history compare command)

foreach(folder IN LISTS folders)
  file(GLOB in_folder CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER in_folder EXCLUDE REGEX "/main\\.cpp$")
  set_source_files_properties(${in_folder} PROPERTIES UNITY_GROUP ${folder})
  list(APPEND sources ${in_folder})
endforeach()

life_library(dojo
  SOURCES ${sources}
  PUBLIC life::support
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::libcmark-gfm tomlplusplus::tomlplusplus)
life_quick_to_build(life_dojo)
set_target_properties(life_dojo PROPERTIES UNITY_BUILD ${LIFE_UNITY} UNITY_BUILD_MODE GROUP)
life_embed(life_dojo dojo monitor_files bench/monitor/*)
life_embed(life_dojo dojo site_assets render/assets/*)

# clang compiles a learner's tests in half the time of g++, so take the one beside libclang.
find_program(LIFE_FAST_COMPILER clang++ HINTS ${LibClang_INCLUDE_DIR}/../bin NO_DEFAULT_PATH)
find_path(LIFE_GOOGLETEST_HOME include/gmock/gmock.h
          PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH ${CMAKE_SYSTEM_PREFIX_PATH})
cmake_path(SET googletest_home NORMALIZE "${LIFE_GOOGLETEST_HOME}")

include(GNUInstallDirs)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_programs)
target_compile_definitions(life_dojo PRIVATE
  LIFE_CHECKOUT_KATAS="${PROJECT_SOURCE_DIR}/katas"
  LIFE_INSTALLED_KATAS="${data_from_programs}/life-kata/katas"
  LIFE_FAST_COMPILER="${LIFE_FAST_COMPILER}"
  LIFE_GOOGLETEST_HOME="${googletest_home}")

life_command(dojo SOURCES command/main.cpp LIBRARIES life::dojo)

# The bench compiles this itself. It is listed for editors and clang-tidy.
add_library(life_monitor OBJECT EXCLUDE_FROM_ALL bench/monitor/monitor.cpp)
target_compile_features(life_monitor PRIVATE cxx_std_20)
