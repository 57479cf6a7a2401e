life_library(history
  SOURCES book.cpp claims.cpp code.cpp compiler.cpp diff.cpp findings.cpp git.cpp highlight.cpp
          page.cpp pager.cpp practice.cpp progress.cpp reading.cpp replay.cpp reports.cpp
          series.cpp step.cpp verify.cpp
  PUBLIC life::workshop
  PRIVATE nlohmann_json::nlohmann_json)
life_quick_to_build(life_history)

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
life_part(HISTORY_SITE "dojo history export" PACKAGES KainjowMustache)
set_target_properties(life_history PROPERTIES LIFE_HAS_SITE ${LIFE_HAS_HISTORY_SITE})
if(LIFE_HAS_HISTORY_SITE)
  target_sources(life_history PRIVATE site.cpp)
  target_include_directories(life_history SYSTEM PRIVATE ${KainjowMustache_INCLUDE_DIR})
else()
  target_sources(life_history PRIVATE site_left_out.cpp)
endif()
