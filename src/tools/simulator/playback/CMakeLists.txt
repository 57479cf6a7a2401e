add_library(life_playback INTERFACE)
add_library(life::playback ALIAS life_playback)
target_include_directories(life_playback INTERFACE ${PROJECT_SOURCE_DIR}/src/tools)
target_compile_features(life_playback INTERFACE cxx_std_20)
