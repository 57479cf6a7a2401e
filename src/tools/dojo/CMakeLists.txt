# The sources of these folders, to be compiled as one unit.
function(group_folders list)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${ARGV1})
  set(${list} ${${list}} ${sources} PARENT_SCOPE)
endfunction()

# A learner waits for the first library, so it holds only what a verdict on an exercise needs.
group_folders(first bench series workspace)
group_folders(first desk sandbox work/exercise terminal coach/mutation coach/remarks)
life_library(teaching
  SOURCES ${first}
  PUBLIC life::support
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ZLIB::ZLIB)
life_embed(life_teaching dojo monitor_files bench/monitor/*)
life_embed(life_teaching dojo planted_files coach/mutation/planted/*)

group_folders(rest render coach history work)
group_folders(rest compare terminal/commands)
life_library(dojo
  SOURCES ${rest}
  PUBLIC life::teaching
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::libcmark-gfm tomlplusplus::tomlplusplus
          utf8cpp::utf8cpp)
life_embed(life_dojo dojo site_assets render/assets/*)

foreach(library IN ITEMS life_teaching life_dojo)
  life_quick_to_build(${library})
  set_target_properties(${library} PROPERTIES UNITY_BUILD ${LIFE_UNITY} UNITY_BUILD_MODE GROUP)
endforeach()

# clang compiles a learner's tests in half the time of g++, so take the one beside libclang.
find_program(LIFE_FAST_COMPILER clang++ HINTS ${LibClang_INCLUDE_DIR}/../bin NO_DEFAULT_PATH)
find_path(LIFE_GOOGLETEST_HOME include/gmock/gmock.h
          PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH ${CMAKE_SYSTEM_PREFIX_PATH})
cmake_path(SET googletest_home NORMALIZE "${LIFE_GOOGLETEST_HOME}")

include(GNUInstallDirs)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_programs)
target_compile_definitions(life_teaching PRIVATE
  LIFE_CHECKOUT_KATAS="${PROJECT_SOURCE_DIR}/katas"
  LIFE_INSTALLED_KATAS="${data_from_programs}/life-kata/katas"
  LIFE_FAST_COMPILER="${LIFE_FAST_COMPILER}"
  LIFE_GOOGLETEST_HOME="${googletest_home}")

life_command(dojo SOURCES terminal/main.cpp LIBRARIES life::dojo)
life_command(dojo-teach SOURCES terminal/teach_main.cpp LIBRARIES life::teaching)
set_target_properties(dojo-teach PROPERTIES EXCLUDE_FROM_ALL ON)

# The bench compiles these itself. They are listed for editors and clang-tidy.
add_library(life_monitor OBJECT EXCLUDE_FROM_ALL bench/monitor/monitor.cpp
            coach/mutation/planted/seeds.cpp coach/mutation/planted/switches.cpp)
target_include_directories(life_monitor PRIVATE ${PROJECT_SOURCE_DIR}/katas)
target_compile_features(life_monitor PRIVATE cxx_std_20)

if(LIFE_HAS_ROOM)
  add_subdirectory(room)
endif()
