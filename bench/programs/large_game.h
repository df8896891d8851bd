/* Makes a copy of Escape into a game of 3,000 sprites, 200 levels and 500 sounds. */
#ifndef BENCH_PROGRAMS_LARGE_GAME_H
#define BENCH_PROGRAMS_LARGE_GAME_H

/** Adds the files to the copy in `folder`. No two of them are alike. */
void large_game_make(const char *folder);

#endif
