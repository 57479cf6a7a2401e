life_test(canvas_tests
  SOURCES reasons_test.cpp server_test.cpp
  LIBRARIES life::canvas life::engines life::lenia life_project nlohmann_json::nlohmann_json
            httplib::httplib
  PROGRAMS life)
set_target_properties(canvas_tests PROPERTIES UNITY_BUILD "${LIFE_UNITY}")
