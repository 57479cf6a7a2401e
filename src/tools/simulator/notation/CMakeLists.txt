life_library(notation
  SOURCES apgcode.cpp catalogue.cpp gzip.cpp life_text.cpp macrocell.cpp pattern.cpp plaintext.cpp
          points.cpp quadtree.cpp reader.cpp reading.cpp rle.cpp rule_text.cpp
  PUBLIC life::life life::support
  PRIVATE ZLIB::ZLIB)
