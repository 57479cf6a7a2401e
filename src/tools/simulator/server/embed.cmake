# Writes the text of each of FILES into the C++ source OUTPUT.
set(entries "")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ "${file}" text)
  string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"simulator/server/page.hpp\"
std::vector<canvas::PageFile> canvas::page_files() { return {\n${entries}}; }\n")
