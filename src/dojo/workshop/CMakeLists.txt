life_library(workshop
  SOURCES builder.cpp compiler_errors.cpp course.cpp exercise.cpp grading.cpp judge.cpp progress.cpp rules.cpp
          sources.cpp test_run.cpp toolchain.cpp verdict.cpp verify.cpp workspace.cpp
  PUBLIC life::support
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

set_source_files_properties(exercise.cpp PROPERTIES
  COMPILE_DEFINITIONS LIFE_KATAS="${PROJECT_SOURCE_DIR}/katas")
