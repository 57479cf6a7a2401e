# Writes OUTPUT, a C++ source that defines FUNCTION to give the text of each of FILES.
set(entries "")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ "${file}" text)
  string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"support/embedded.hpp\"
namespace ${NAMESPACE} {
support::EmbeddedFiles ${FUNCTION}() { return {\n${entries}}; }
}\n")
