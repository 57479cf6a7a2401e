#include <life/tick.hpp>

#include <cstdlib>

int main() {
  const life::Position centre{life::Row{0}, life::Column{0}};
  const life::Generation lying{centre.left(), centre, centre.right()};
  const life::Generation standing{centre.above(), centre, centre.below()};
  return life::tick(lying) == standing ? EXIT_SUCCESS : EXIT_FAILURE;
}
