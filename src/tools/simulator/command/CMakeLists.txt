life_command(life
  SOURCES classify.cpp lenia.cpp list.cpp load.cpp main.cpp options.cpp play.cpp render.cpp
          run.cpp serve.cpp
  LIBRARIES life::displays life::notation nlohmann_json::nlohmann_json)

if(LIFE_HAS_CANVAS)
  target_link_libraries(life PRIVATE life::canvas)
  target_compile_definitions(life PRIVATE LIFE_HAS_CANVAS)
endif()
