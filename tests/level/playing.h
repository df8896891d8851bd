/* Runs maps through the real packer and engine, on a screen small enough to spell out. */
#ifndef TESTS_LEVEL_PLAYING_H
#define TESTS_LEVEL_PLAYING_H

#include "runtime/render.h"
#include "runtime/tick.h"
#include "tiled/sandbox.h"
#include "world/level.h"
#include "world/snapshot.h"

/** Empties the sandbox, and gives it "assets/t.png": the tiles RG/BW, YY/YY, CC/CC and M./.M. */
void playing_prepare(void);

/** Writes `map` as LEVEL_A, packs the sandbox and starts in that level, with the log captured. */
void playing_start(int width, int height, const char *map);

/** The same for a level that is in the sandbox already. */
void playing_open(int width, int height, const char *level);

void playing_run(int ticks);

/** The screen as sandbox_picture's letters, with '.' for black and '?' for any other colour. */
const char *playing_screen_at(ph_fix between);
#define assert_screen(rows) assert_string_equal(playing_screen_at(PH_ONE), rows)

#define assert_vec(vector, x_wanted, y_wanted)                                                     \
    (assert_near((vector).x, PH_FIX(x_wanted), 0), assert_near((vector).y, PH_FIX(y_wanted), 0))

#endif
