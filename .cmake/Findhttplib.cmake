# Defines httplib::httplib. conda-forge has cpp-httplib as one header, which needs nothing else for
# plain HTTP. Debian splits it into a header and a library, which pkg-config describes.
find_path(httplib_INCLUDE_DIR httplib.h)
find_package(Threads QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  # Debian 13's header calls OpenSSL itself, and its .pc file does not link that.
  pkg_check_modules(split_httplib QUIET IMPORTED_TARGET cpp-httplib libcrypto)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(httplib REQUIRED_VARS httplib_INCLUDE_DIR Threads_FOUND)

if(httplib_FOUND AND NOT TARGET httplib::httplib)
  add_library(httplib::httplib INTERFACE IMPORTED)
  target_include_directories(httplib::httplib INTERFACE ${httplib_INCLUDE_DIR})
  target_link_libraries(httplib::httplib INTERFACE Threads::Threads)
  if(httplib_INCLUDE_DIR STREQUAL "${split_httplib_cpp-httplib_INCLUDEDIR}")
    target_link_libraries(httplib::httplib INTERFACE PkgConfig::split_httplib)
  endif()
endif()
