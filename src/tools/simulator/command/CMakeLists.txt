life_command(life
  SOURCES classify.cpp lenia.cpp list.cpp load.cpp long_run.cpp main.cpp options.cpp play.cpp
          render.cpp run.cpp serve.cpp
  LIBRARIES life::canvas life::displays life::notation nlohmann_json::nlohmann_json)
