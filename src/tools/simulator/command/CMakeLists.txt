life_command(life
  SOURCES commands.cpp main.cpp running.cpp serve.cpp showing.cpp
  LIBRARIES life::displays life::notation nlohmann_json::nlohmann_json)

if(LIFE_HAS_CANVAS)
  target_link_libraries(life PRIVATE life::canvas)
  target_compile_definitions(life PRIVATE LIFE_HAS_CANVAS)
endif()
