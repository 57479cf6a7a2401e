life_command(dojo SOURCES main.cpp exercises.cpp history.cpp
  LIBRARIES life::history life::session life::workshop nlohmann_json::nlohmann_json)
