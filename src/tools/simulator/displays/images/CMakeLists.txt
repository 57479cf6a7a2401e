life_library(images
  SOURCES gif.cpp shot.cpp strip.cpp
  PUBLIC life::playback life::plane
  PRIVATE life::support PkgConfig::cgif)
