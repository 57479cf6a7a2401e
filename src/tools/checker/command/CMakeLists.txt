life_command(calisthenics SOURCES main.cpp LIBRARIES life::calisthenics)
