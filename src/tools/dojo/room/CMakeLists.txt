life_library(room
  SOURCES addresses.cpp comparison.cpp door.cpp edits.cpp front_routes.cpp pair_routes.cpp queue.cpp
          reading_routes.cpp room.cpp round.cpp seat.cpp server.cpp views.cpp
  PUBLIC life::dojo life::http nlohmann_json::nlohmann_json)
life_quick_to_build(life_room)
set_target_properties(life_room PROPERTIES UNITY_BUILD ${LIFE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
life_embed(life_room room page_files page/*)
life_embed(life_room room editor_files
  ${CodeMirror_HOME}/lib/codemirror.css ${CodeMirror_HOME}/lib/codemirror.js
  ${CodeMirror_HOME}/mode/clike/clike.js ${CodeMirror_HOME}/addon/comment/comment.js
  ${CodeMirror_HOME}/addon/edit/matchbrackets.js ${CodeMirror_HOME}/addon/dialog/dialog.*
  ${CodeMirror_HOME}/addon/search/search.js ${CodeMirror_HOME}/addon/search/searchcursor.js
  ${CodeMirror_HOME}/addon/runmode/runmode.js)

life_command(dojo-room SOURCES main.cpp LIBRARIES life::room)
add_dependencies(dojo-room dojo-warden)

# It starts once for every compiler and test, in a sandbox that has none of our libraries. Under a
# sanitizer it could neither start quickly nor be held to its own limits.
add_executable(dojo-warden ../sandbox/warden/main.cpp)
target_include_directories(dojo-warden PRIVATE ${PROJECT_SOURCE_DIR}/src/tools)
target_compile_features(dojo-warden PRIVATE cxx_std_20)
target_compile_options(dojo-warden PRIVATE -fno-sanitize=all)
target_link_options(dojo-warden PRIVATE -fno-sanitize=all)
set_target_properties(dojo-warden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
