life_library(notation
  SOURCES apgcode.cpp file_text.cpp macrocell.cpp reader.cpp reading.cpp rle.cpp rows.cpp
          rule_text.cpp
  PUBLIC life::plane
  PRIVATE ZLIB::ZLIB)
