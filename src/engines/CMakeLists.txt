life_library(engines SOURCES classify.cpp PUBLIC life::notation)
