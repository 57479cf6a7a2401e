add_executable(tick_benchmark tick_benchmark.cpp)
target_link_libraries(tick_benchmark PRIVATE life::life benchmark::benchmark_main)

if(LIFE_HAS_CHECKER)
  add_executable(checker_benchmark checker_benchmark.cpp)
  target_link_libraries(checker_benchmark PRIVATE life_project benchmark::benchmark_main)
  add_dependencies(checker_benchmark calisthenics)
endif()
