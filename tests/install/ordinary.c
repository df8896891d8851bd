/* A game in ordinary C, for which compilers call helpers of their own. It must link and give one
 * state on every target. */
#include <phosphor.h>
#include <string.h>

typedef enum { IDLE, CHASE } mood;
PH_LIST(path, ph_point, 300);
PH_FIELDS(play, (mood, mood), (uint8_t, grid, 30, 50), (char, names, 2, 32), (path, path),
          (path, old), (int64_t, sum));

static int by_y(const void *a, const void *b) {
    return ((const ph_point *)a)->y - ((const ph_point *)b)->y;
}

static int64_t arithmetic(int64_t a, uint64_t b) {
    int64_t product = 0;
    uint64_t wrapped = 0;
    int overflows = __builtin_mul_overflow(a, (int64_t)b, &product) +
                    2 * __builtin_mul_overflow(b, b, &wrapped);
    int bits = __builtin_popcountll(b) + __builtin_clzll(b | 1) + __builtin_ctzll(b | 1U << 20) +
               __builtin_parityll(b) + __builtin_ffsll(a);
    return overflows + bits + product / 7 + a % 1000003 +
           (int64_t)(wrapped % (b | 1) / 3 + (b << (a & 63)) + __builtin_bswap64(b));
}

static void tick(void) {
    play *me = PH_SCENE_STATE(play);
    int32_t size = ph_scene_age() + 1, *scratch = PH_SCRATCH(int32_t, 100000);
    char local[20000] = {0}, sized[size];
    ph_format(me->names[0], sizeof me->names[0], "ann %d", (int)size);
    strncat(strncpy(local, me->names[0], 31), " & bob", 8);
    memset(sized, 'a', sizeof sized);
    memcpy(me->names[1], strchr(local, ' '), 16);
    scratch[size] = ph_sign(strcmp(local, "ann 2")) + (memcmp(local, sized, (size_t)size) == 0) +
                    (strstr(local, "1 &") != NULL);
    me->old = me->path;
    PH_PUSH(&me->path, (ph_point){scratch[size], ph_random(50)});
    PH_SHUFFLE(me->path.items, me->path.count);
    PH_SORT(me->path.items, me->path.count / 2, by_y);
    me->grid[size % 30][me->path.items[0].y] = (uint8_t)strlen(local);
    me->mood = me->mood == IDLE ? CHASE : IDLE;
    me->sum += arithmetic(me->sum - size, (uint64_t)me->sum * 31 + 5);
}

PH_SCENE(play, .tick = tick);
