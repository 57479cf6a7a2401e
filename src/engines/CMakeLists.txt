life_library(engines SOURCES classify.cpp values.cpp PUBLIC life::notation)
