life_command(dojo SOURCES main.cpp exercises.cpp LIBRARIES life::session life::workshop nlohmann_json::nlohmann_json)
