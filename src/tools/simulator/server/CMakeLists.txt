file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${page}" -DOUTPUT=page_files.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${page}
  COMMENT "Embedding the canvas page"
  VERBATIM)

life_library(canvas
  SOURCES lenia_routes.cpp life_routes.cpp page.cpp reasons.cpp routes.cpp server.cpp
          ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp
  PUBLIC life::notation
  PRIVATE life::engines life::lenia nlohmann_json::nlohmann_json httplib::httplib
          Threads::Threads)

# Its handlers have the same names as Life's.
set_source_files_properties(lenia_routes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
