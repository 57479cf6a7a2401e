life_library(engines
  SOURCES automatic.cpp bit_rule.cpp classify.cpp start.cpp values.cpp
          hashlife/future.cpp hashlife/hashlife.cpp hashlife/planting.cpp hashlife/squares.cpp
          hashlife/survey.cpp
          tiles/crew.cpp tiles/tile.cpp tiles/tiles.cpp tiles/tiling.cpp
  PUBLIC life::notation
  PRIVATE PkgConfig::libhwy Threads::Threads)
