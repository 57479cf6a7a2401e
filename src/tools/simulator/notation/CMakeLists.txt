life_library(notation
  SOURCES apgcode.cpp catalogue.cpp file_text.cpp kata.cpp life_text.cpp macrocell.cpp
          plaintext.cpp reader.cpp reading.cpp rle.cpp rows.cpp rule_text.cpp
  PUBLIC life::plane
  PRIVATE ZLIB::ZLIB)
