life_library(plane
  SOURCES board.cpp pattern.cpp points.cpp quadtree.cpp
  PUBLIC life::life life::support)
