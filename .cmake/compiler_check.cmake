# Some compilers accept -std=c++20 but not the kata. One line is kinder than pages of errors.
if(NOT LIFE_COMPILER_HAS_VIEWS)
  try_compile(LIFE_COMPILER_HAS_VIEWS
    SOURCE_FROM_CONTENT views.cpp [[
      #include <ranges>
      #include <utility>
      int main() {
        const std::pair<int, bool> entries[] = {{0, true}};
        const auto is_alive = [](const auto& entry) { return entry.second; };
        return *(entries | std::views::filter(is_alive) | std::views::keys).begin();
      }]]
    CXX_STANDARD 20)
endif()

if(NOT LIFE_COMPILER_HAS_VIEWS)
  # The leading space stops CMake from wrapping the line.
  message(FATAL_ERROR " ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} cannot compile "
                      "C++20's range views. Use g++ 12 or clang 19, or newer.")
endif()
