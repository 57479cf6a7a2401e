# Workshop laptops vary, so a part whose libraries are missing is left out and says why.
#
# life_part(<variable> <description> [PACKAGES <name>...] [MODULES <name>...] [NEEDS <variable>...])
#
# Declares the option LIFE_BUILD_<variable>, and sets LIFE_HAS_<variable> if the option is on, the
# packages are found and the parts that it needs are being built. MODULES are found with
# pkg-config, and become the targets PkgConfig::<name>.
macro(life_part part description)
  cmake_parse_arguments(part "" "" "PACKAGES;MODULES;NEEDS" ${ARGN})
  option(LIFE_BUILD_${part} "Build ${description}" ${PROJECT_IS_TOP_LEVEL})
  set(LIFE_HAS_${part} OFF)
  if(LIFE_BUILD_${part})
    set(part_lacks "")
    foreach(other IN LISTS part_NEEDS)
      if(NOT LIFE_HAS_${other})
        list(APPEND part_lacks "what LIFE_BUILD_${other} builds")
      endif()
    endforeach()
    if(part_lacks)
      # Installing its own libraries would not help, so they are not named.
      set(part_PACKAGES "")
      set(part_MODULES "")
    endif()
    foreach(package IN LISTS part_PACKAGES)
      find_package(${package} QUIET)
      if(NOT ${package}_FOUND)
        list(APPEND part_lacks "${package}${${package}_REQUIREMENT}")
      endif()
    endforeach()
    foreach(module IN LISTS part_MODULES)
      find_package(PkgConfig QUIET)
      if(PKG_CONFIG_FOUND)
        pkg_check_modules(${module} QUIET IMPORTED_TARGET ${module})
      endif()
      if(NOT TARGET PkgConfig::${module})
        list(APPEND part_lacks ${module})
      endif()
    endforeach()
    if(part_lacks)
      list(JOIN part_lacks ", " part_lacks)
      if(LIFE_REQUIRE_EVERYTHING)
        message(SEND_ERROR "Cannot build ${description}: missing ${part_lacks}")
      endif()
      message(NOTICE "Leaving out ${description}: missing ${part_lacks}")
    else()
      set(LIFE_HAS_${part} ON)
    endif()
  endif()
endmacro()

# Looking for warnings takes a tenth of the tools' build, so only a build that stops at one does it.
function(life_warn_only_if_strict)
  if(NOT CMAKE_COMPILE_WARNING_AS_ERROR)
    add_compile_options(-w)
  endif()
endfunction()

# life_library(<name> SOURCES <file>... [PUBLIC <library>...] [PRIVATE <library>...])
function(life_library name)
  cmake_parse_arguments(library "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(life_${name} STATIC ${library_SOURCES})
  add_library(life::${name} ALIAS life_${name})
  target_include_directories(life_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src/tools)
  target_compile_features(life_${name} PUBLIC cxx_std_20)
  target_link_libraries(life_${name} PUBLIC ${library_PUBLIC} PRIVATE ${library_PRIVATE})
endfunction()

# life_command(<name> SOURCES <file>... LIBRARIES <library>...) builds bin/<name>.
function(life_command name)
  cmake_parse_arguments(command "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${command_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_link_libraries(${name} PRIVATE ${command_LIBRARIES} life::support CLI11::CLI11)
  target_compile_definitions(${name} PRIVATE LIFE_VERSION="${PROJECT_VERSION}")
  # A main only reads arguments. Optimising CLI11 would add seconds to a first build, for nothing.
  life_quick_to_build(${name})
endfunction()

# For code that spends its time waiting on other programs. A learner waits for it to build, so
# that is what we make quick.
function(life_quick_to_build target)
  target_compile_options(${target} PRIVATE -O0)
  target_precompile_headers(${target} REUSE_FROM life_prelude)
endfunction()

# For optimised code, where the simulator is built. The link brings the flags that its headers had.
function(life_use_optimised_prelude target)
  if(TARGET life_plane)
    target_link_libraries(${target} PRIVATE life::support)
    target_precompile_headers(${target} REUSE_FROM life_plane)
  endif()
endfunction()

# life_embed(<target> <namespace> <function> <pattern>...) builds files into the target.
function(life_embed target namespace function)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  add_custom_command(
    OUTPUT ${function}.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DNAMESPACE=${namespace} -DFUNCTION=${function}
            -DOUTPUT=${function}.cpp -P ${script}
    DEPENDS ${script} ${files}
    VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
