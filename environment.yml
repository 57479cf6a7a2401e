# What ./dojo takes from conda-forge. Each comment names the groups that need the package.
# On Linux it adds gxx, and for the room bubblewrap and nodejs.
name: life-kata
channels:
  - conda-forge
  - nodefaults
dependencies:
  - benchmark      # tests
  - clangdev>=19   # checker
  - clangxx        # checker
  - cli11          # tools
  - cmake>=3.25    # kata
  - cmark-gfm      # dojo
  - compiler-rt    # dojo
  - cpp-httplib    # life room
  - eigen          # life
  - fmt            # tools
  - giflib         # life
  - git            # tools
  - gtest          # kata
  - libhwy         # dojo life
  - libuv          # tools
  - lld            # dojo
  - llvm-tools     # dojo
  - ncurses        # life
  - ninja          # kata
  - nlohmann_json  # tools
  - pkg-config     # tools
  - rapidcheck     # tests
  - tomlplusplus   # checker
  - utfcpp         # tools
  - zlib           # tools
