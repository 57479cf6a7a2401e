target_sources(life PRIVATE serve.cpp)
target_link_libraries(life PRIVATE life::canvas)
