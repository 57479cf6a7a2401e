life_library(canvas
  SOURCES lenia_routes.cpp life_routes.cpp reasons.cpp server.cpp
  PUBLIC life::http life::notation
  PRIVATE life::engines life::lenia nlohmann_json::nlohmann_json)
life_embed(life_canvas canvas page_files page/*.html page/*.css page/*.js page/*.svg)
