life_library(lenia
  SOURCES convolution.cpp seed.cpp tick.cpp
  PUBLIC life::support
  PRIVATE life::notation Eigen3::Eigen)

# The FFT takes half as long again if g++ checks its complex products for infinities, which no world
# holds, and packs single numbers into vectors.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(life_lenia PRIVATE -fcx-limited-range -fno-tree-vectorize)
else()
  life_use_optimised_prelude(life_lenia)
endif()
