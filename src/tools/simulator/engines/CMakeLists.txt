life_library(engines
  SOURCES bit_rule.cpp classify.cpp start.cpp values.cpp
          hashlife/future.cpp hashlife/hashlife.cpp hashlife/planting.cpp hashlife/squares.cpp
          hashlife/survey.cpp
          tiles/crew.cpp tiles/tile.cpp tiles/tiles.cpp tiles/tiling.cpp
  PUBLIC life::plane
  PRIVATE PkgConfig::libhwy Threads::Threads)

# Highway compiles each of these once for every instruction set, by including it again.
set_source_files_properties(bit_rule.cpp tiles/tile.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
