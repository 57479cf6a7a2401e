#pragma once

#include <array>

namespace contract {

// 'O' is alive and '.' is dead, and a space ends a row.
struct Example {
  const char* name;
  const char* seed;
  int ticks;
  const char* outcome;
};

// The first and last frames of the gallery in test/life.
constexpr auto examples = std::to_array<Example>({
    {"no cells stay none", "... ... ...", 1, "... ... ..."},
    {"one cell dies", "... .O. ...", 1, "... ... ..."},
    {"two cells die", ".. OO ..", 1, ".. .. .."},
    {"three cells in a hook die in two ticks", "OO. ..O", 2, "... ..."},
    {"three cells in a vee die in two ticks", "O.O .O.", 2, "... ..."},
    {"three cells in a diagonal die in two ticks", "O.. .O. ..O", 2, "... ... ..."},
    {"three cells in a corner become a block", "OO O.", 2, "OO OO"},
    {"three cells in a line blink", "... OOO ...", 2, "... OOO ..."},
    {"the square tetromino is a block already", "OO OO", 1, "OO OO"},
    {"the straight tetromino becomes a beehive", ".... OOOO ....", 3, ".OO. O..O .OO."},
    {"the skew tetromino becomes a beehive", "... .OO OO. ...", 3, ".O. O.O O.O .O."},
    {"the L tetromino becomes a beehive", ".... .OOO .O..", 4, ".OO. O..O .OO."},
    {"the T tetromino becomes four blinkers",
     "......... ......... ......... ......... ...OOO... ....O.... ......... ......... .........",
     11,
     "......... ...OOO... ......... .O.....O. .O.....O. .O.....O. ......... ...OOO... ........."},
    {"the beehive never changes", ".OO. O..O .OO.", 1, ".OO. O..O .OO."},
    {"the flower never changes", ".O. O.O .O.", 1, ".O. O.O .O."},
    {"the toad repeats every two ticks", ".... .OOO OOO. ....", 2, ".... .OOO OOO. ...."},
    {"the beacon repeats every two ticks", "OO.. OO.. ..OO ..OO", 2, "OO.. OO.. ..OO ..OO"},
    {"the glider moves one down and one right in four ticks", ".O.. ..O. OOO. ....", 4,
     ".... ..O. ...O .OOO"},
    {"the lightweight spaceship moves two left in four ticks",
     "...O..O ..O.... ..O...O ..OOOO. .......", 4, ".O..O.. O...... O...O.. OOOO... ......."},
    {"the heavyweight spaceship moves two left in four ticks",
     ".....OO.. ...O....O ..O...... ..O.....O ..OOOOOO. ......... .........", 4,
     "...OO.... .O....O.. O........ O.....O.. OOOOOO... ......... ........."},
    {"cells that do not touch can give birth", "O.O ... O..", 2, "... ... ..."},
    {"four cells with no three adjacent can blink for ever", "O.. O.O ... .O.", 4,
     "... OOO ... ..."},
    {"scattered cells die", "OO..O..O.O .....O.... .......... O..O...O.. O........O", 1,
     ".......... .......... .......... .......... .........."},
    {"the Gosper gun fires in thirty ticks",
     "........................O........... "
     "......................O.O........... "
     "............OO......OO............OO "
     "...........O...O....OO............OO "
     "OO........O.....O...OO.............. "
     "OO........O...O.OO....O.O........... "
     "..........O.....O.......O........... "
     "...........O...O.................... "
     "............OO...................... "
     ".................................... "
     ".................................... "
     "....................................",
     30,
     "........................O........... "
     "......................O.O........... "
     "............OO......OO............OO "
     "...........O...O....OO............OO "
     "OO........O.....O...OO.............. "
     "OO........O...O.OO....O.O........... "
     "..........O.....O.......O........... "
     "...........O...O.................... "
     "............OO...................... "
     ".......................O............ "
     "........................OO.......... "
     ".......................OO..........."},
});

}  // namespace contract
