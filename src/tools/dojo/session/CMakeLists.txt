life_library(session SOURCES referee.cpp session.cpp timeline.cpp PUBLIC life::workshop)
