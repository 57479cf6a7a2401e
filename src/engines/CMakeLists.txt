life_library(engines SOURCES classify.cpp start.cpp values.cpp PUBLIC life::notation)
