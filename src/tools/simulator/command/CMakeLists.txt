life_library(life_commands
  SOURCES classify.cpp list.cpp load.cpp progress.cpp run.cpp
  PUBLIC life::engines life::notation
  PRIVATE nlohmann_json::nlohmann_json)

life_command(life SOURCES main.cpp arguments.cpp LIBRARIES life::life_commands)

add_subdirectory(watch)
add_subdirectory(serve)
