#pragma once

// The numbers of live neighbours that a cell can live with.
struct Tolerance {
  int fewest;
  int most;

  bool allows(int neighbours) const { return fewest <= neighbours && neighbours <= most; }
};

struct Rule {
  Tolerance birth;
  Tolerance survival;

  bool lives_next(bool alive, int neighbours) const {
    return alive ? survival.allows(neighbours) : birth.allows(neighbours);
  }
};

inline constexpr Rule conway{.birth = {3, 3}, .survival = {2, 3}};
