#pragma once

// calisthenics: allow no-abbreviations: everybody knows what it stands for
constexpr int cols = 8;
