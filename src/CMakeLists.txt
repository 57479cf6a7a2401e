# src/life comes first: it is the kata, and everything else serves it.
add_subdirectory(life)
