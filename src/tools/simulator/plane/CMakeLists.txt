life_library(plane
  SOURCES border.cpp pattern.cpp points.cpp quadtree.cpp
  PUBLIC life::life life::support)
