# libFuzzer comes with clang, and finds little without the sanitizers.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=address"))
  return()
endif()

# The readers are compiled again, so that only the fuzzer pays for counting their branches.
get_target_property(readers life_notation SOURCES)
list(TRANSFORM readers PREPEND ${PROJECT_SOURCE_DIR}/src/tools/simulator/notation/)
add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz_readers.cpp ${readers})
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzz_readers PRIVATE ${PROJECT_SOURCE_DIR}/test/tools)
target_compile_options(fuzz_readers PRIVATE -O1 -fsanitize=fuzzer)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_readers PRIVATE life::plane utf8cpp::utf8cpp ZLIB::ZLIB)

# The same short run every time, from the sample files. What it finds stays in the build folder.
add_custom_target(fuzz
  COMMAND ${CMAKE_COMMAND} -E rm -rf corpus
  COMMAND ${CMAKE_COMMAND} -E make_directory corpus
  COMMAND fuzz_readers -seed=1 -runs=30000 -max_len=600 -timeout=20 -verbosity=0 -print_funcs=0
          -print_final_stats=1 -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict
          corpus ${PROJECT_SOURCE_DIR}/test/tools/simulator/notation/samples
  USES_TERMINAL)
