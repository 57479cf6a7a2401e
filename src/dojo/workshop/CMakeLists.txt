life_library(workshop
  SOURCES archive.cpp builder.cpp compiler_errors.cpp console.cpp course.cpp doctor.cpp
          exercise.cpp grading.cpp judge.cpp progress.cpp rules.cpp saves.cpp sources.cpp
          test_run.cpp toolchain.cpp verdict.cpp verify.cpp watch.cpp workspace.cpp
  PUBLIC life::support
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
life_quick_to_build(life_workshop)

set_source_files_properties(exercise.cpp PROPERTIES
  COMPILE_DEFINITIONS LIFE_KATAS="${PROJECT_SOURCE_DIR}/katas")
