life_library(workshop
  SOURCES archive.cpp builder.cpp compiler_errors.cpp console.cpp course.cpp doctor.cpp
          exercise.cpp grading.cpp judge.cpp progress.cpp rules.cpp saves.cpp sources.cpp
          test_run.cpp toolchain.cpp verdict.cpp verify.cpp watch.cpp workspace.cpp
  PUBLIC life::support
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
life_quick_to_build(life_workshop)

include(GNUInstallDirs)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE data_from_programs)
set_property(SOURCE exercise.cpp PROPERTY COMPILE_DEFINITIONS
  LIFE_CHECKOUT_KATAS="${PROJECT_SOURCE_DIR}/katas"
  LIFE_INSTALLED_KATAS="${data_from_programs}/life-kata/katas")
