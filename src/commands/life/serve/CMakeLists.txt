target_sources(life PRIVATE serve.cpp)
target_link_libraries(life PRIVATE life::canvas)
target_compile_definitions(life PRIVATE LIFE_HAS_SERVE)
