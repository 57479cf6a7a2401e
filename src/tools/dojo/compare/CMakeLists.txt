life_library(compare
  SOURCES changes.cpp design.cpp excerpts.cpp json.cpp measures.cpp outline.cpp side_by_side.cpp
          tables.cpp tokens.cpp workbench.cpp
  PUBLIC life::history
  PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
life_quick_to_build(life_compare)

get_target_property(has_templates life_history LIFE_HAS_SITE)
if(has_templates)
  target_sources(life_compare PRIVATE page.cpp)
  target_include_directories(life_compare SYSTEM PRIVATE ${KainjowMustache_INCLUDE_DIR})
else()
  target_sources(life_compare PRIVATE page_left_out.cpp)
endif()
