// clang-format off
int b3s23;
int b36_s23;
int x1;  // expect: no-abbreviations
int x_y;  // expect: no-abbreviations
