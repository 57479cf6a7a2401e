life_library(lenia
  SOURCES convolution.cpp csv.cpp neighbourhood.cpp seed.cpp tick.cpp world.cpp
  PRIVATE life::support PkgConfig::kissfft-float)
