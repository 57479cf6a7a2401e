life_command(dojo SOURCES main.cpp compare.cpp exercises.cpp history.cpp
  LIBRARIES life::compare life::history life::session life::workshop nlohmann_json::nlohmann_json)
