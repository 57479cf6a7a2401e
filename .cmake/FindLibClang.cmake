# Finds libclang 19 or newer, and offers it as LibClang::LibClang. Set LibClang_ROOT to choose one.
#
# Older releases cannot say where a macro's tokens are spelled. The header has no release number,
# so it is known by a function that came with 19.
file(GLOB libclang_homes /usr/lib/llvm-* /usr/lib64/llvm* /usr/lib/llvm/* /opt/homebrew/opt/llvm*
     /usr/local/opt/llvm*)
list(SORT libclang_homes COMPARE NATURAL ORDER DESCENDING)

function(libclang_is_recent result folder)
  file(STRINGS ${folder}/clang-c/Index.h mentions REGEX "clang_Cursor_getBinaryOpcode")
  if(NOT mentions)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

find_path(LibClang_INCLUDE_DIR clang-c/Index.h
  HINTS ${libclang_homes} PATH_SUFFIXES include VALIDATOR libclang_is_recent)
if(LibClang_INCLUDE_DIR)
  find_library(LibClang_LIBRARY clang
    HINTS ${LibClang_INCLUDE_DIR}/.. PATH_SUFFIXES lib lib64 NO_DEFAULT_PATH)
  find_library(LibClang_LIBRARY clang)
  # The compiler's own headers, such as <stddef.h>, which libclang does not always find by itself.
  file(GLOB libclang_resources ${LibClang_INCLUDE_DIR}/../lib*/clang/*)
  find_path(LibClang_RESOURCE_DIR include/stddef.h HINTS ${libclang_resources} NO_DEFAULT_PATH)
  cmake_path(SET LibClang_PROGRAM NORMALIZE ${LibClang_INCLUDE_DIR}/../bin/clang)
endif()
set(LibClang_REQUIREMENT " 19 or newer")

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR)

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
  add_library(LibClang::LibClang UNKNOWN IMPORTED)
  set_target_properties(LibClang::LibClang PROPERTIES
    IMPORTED_LOCATION ${LibClang_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${LibClang_INCLUDE_DIR})
endif()
