# What ./dojo takes from conda-forge. On Linux it adds gxx, and for the room bubblewrap and nodejs.
name: life-kata
channels:
  - conda-forge
  - nodefaults
dependencies:
  - benchmark
  - clangdev>=19
  - clangxx
  - cli11
  - cmake>=3.25
  - cmark-gfm
  - compiler-rt
  - cpp-httplib
  - eigen
  - fmt
  - giflib
  - git
  - gtest
  - libhwy
  - libuv
  - lld
  - ncurses
  - ninja
  - nlohmann_json
  - pkg-config
  - rapidcheck
  - tomlplusplus
  - utfcpp
  - zlib
