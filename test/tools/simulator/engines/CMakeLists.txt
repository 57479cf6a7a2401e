life_test(engines_tests SOURCES engines_test.cpp LIBRARIES life::engines life::notation PkgConfig::libhwy)
