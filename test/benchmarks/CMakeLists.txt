add_executable(tick_benchmark tick_benchmark.cpp census_benchmark.cpp)
target_link_libraries(tick_benchmark PRIVATE life::life census benchmark::benchmark_main)
life_use_optimised_prelude(tick_benchmark)

if(LIFE_HAS_CHECKER)
  add_executable(checker_benchmark checker_benchmark.cpp)
  target_link_libraries(checker_benchmark PRIVATE life_project benchmark::benchmark_main)
  life_quick_to_build(checker_benchmark)
  add_dependencies(checker_benchmark calisthenics)
endif()

if(LIFE_HAS_LIFE)
  add_executable(lenia_benchmark lenia_benchmark.cpp)
  target_link_libraries(lenia_benchmark PRIVATE life::lenia benchmark::benchmark_main)
  # Below this level g++ 12 would not vectorise the direct convolution.
  target_compile_options(lenia_benchmark PRIVATE -O3)
endif()
