life_library(notation
  SOURCES apgcode.cpp catalogue.cpp gzip.cpp life_text.cpp macrocell.cpp plaintext.cpp reader.cpp
          reading.cpp rle.cpp rule_text.cpp
  PUBLIC life::plane
  PRIVATE ZLIB::ZLIB)
