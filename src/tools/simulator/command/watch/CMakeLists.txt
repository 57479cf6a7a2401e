life_library(watching
  SOURCES lenia.cpp lenia_scene.cpp life_scene.cpp play.cpp render.cpp
  PUBLIC life::life_commands life::images life::lenia
  PRIVATE life::support life::terminal)

target_sources(life PRIVATE arguments.cpp)
target_link_libraries(life PRIVATE life::watching)
