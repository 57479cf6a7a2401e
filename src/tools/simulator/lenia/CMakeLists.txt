life_library(lenia
  SOURCES convolution.cpp csv.cpp neighbourhood.cpp seed.cpp tick.cpp world.cpp
  PRIVATE life::notation Eigen3::Eigen)

# Otherwise g++ checks each complex product for infinities, which no world holds.
target_compile_options(life_lenia PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range>)
