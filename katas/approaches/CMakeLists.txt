# Each folder with sources is one design. Its library holds the design and its adapter.
file(GLOB folders CONFIGURE_DEPENDS */src)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH home)
  cmake_path(GET home FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} design)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${home}/src/*.cpp)
  file(GLOB adapter CONFIGURE_DEPENDS ${home}/adapter.cpp)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${home}/test/*.cpp)

  add_library(${design} STATIC ${sources} ${adapter})
  target_include_directories(${design} PRIVATE ${home}/src PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_features(${design} PUBLIC cxx_std_20)

  life_test(${design}_tests SOURCES ${tests} LIBRARIES ${design})
  target_include_directories(${design}_tests BEFORE PRIVATE ${home}/src ${home}/test)
endforeach()
