add_executable(tick_benchmark EXCLUDE_FROM_ALL tick_benchmark.cpp)
target_link_libraries(tick_benchmark PRIVATE life::life benchmark::benchmark_main)
