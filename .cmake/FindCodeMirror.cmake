# CodeMirror 5, as Debian's libjs-codemirror or npm's codemirror@5 lays it out.
find_path(CodeMirror_HOME mode/clike/clike.js
          PATH_SUFFIXES editor/node_modules/codemirror share/javascript/codemirror
          PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH ${CMAKE_SYSTEM_PREFIX_PATH}
          DOC "The folder of CodeMirror 5")

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(CodeMirror REQUIRED_VARS CodeMirror_HOME)
