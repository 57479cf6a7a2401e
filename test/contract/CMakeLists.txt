get_property(designs GLOBAL PROPERTY LIFE_DESIGNS)
get_property(tags GLOBAL PROPERTY LIFE_DESIGN_TAGS)
list(TRANSFORM tags REPLACE ".+" "Adapter<struct \\0>")
list(JOIN tags "," tags)

set(kit ${PROJECT_SOURCE_DIR}/katas/kit)
life_test(contract_tests
  SOURCES any_board.cpp faults_test.cpp ${kit}/contract/contract_test.cpp ${kit}/picture.cpp
  LIBRARIES ${designs})
target_include_directories(contract_tests PRIVATE ${PROJECT_SOURCE_DIR}/katas)
set_source_files_properties(${kit}/contract/contract_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "CONTRACT_DESIGNS=${tags}")

# `dojo compare` compiles these itself. They are listed for editors and clang-tidy.
file(GLOB parts CONFIGURE_DEPENDS ${kit}/contract/*.cpp ${kit}/contract/changes/*.cpp)
list(FILTER parts EXCLUDE REGEX "/contract_test.cpp$")
add_library(contract_parts OBJECT EXCLUDE_FROM_ALL ${parts})
target_include_directories(contract_parts PRIVATE ${PROJECT_SOURCE_DIR}/katas)
target_link_libraries(contract_parts PRIVATE double_buffer GTest::gmock)
target_compile_definitions(contract_parts PRIVATE CHOSEN=DoubleBuffer
  HAS_FIXED_BOARD WITH_brians_brain WITH_highlife WITH_torus ADAPTER_HAS_THE_CHANGE)
