life_library(notation
  SOURCES catalogue.cpp pattern.cpp plaintext.cpp points.cpp quadtree.cpp rle.cpp rule_text.cpp
  PUBLIC life::life life::support)
