/* Space in layers: one opaque nebula, and over it only what is small, for the sake of the 486. */
#include "look.h"
#include "waves.h"

enum { SKY_HEIGHT = 400, STARS = 36, ROCKS = 4 };

void voyage_advance(voyage *trip, int32_t speed) {
    trip->speed = ph_approach(trip->speed, speed, 2);
    trip->sixteenths += (uint32_t)trip->speed;
}

/* Where something is that starts at `start`, moves at 1 / `slowness`, and wraps round `period`. */
static int scrolled(uint32_t sixteenths, int start, int slowness, int period) {
    return (start + (int)(sixteenths / (uint32_t)(16 * slowness))) % period;
}

static void draw_stars(uint32_t travelled, int32_t speed, ph_stream *scatter) {
    static const ph_color colors[] = {PH_RGB(0x66778f), PH_RGB(0x4b5672), PH_RGB(0x353b57)};
    for (int i = 0; i < STARS; i++) {
        int depth = i % 3, place = (int)(ph_stream_next(scatter) >> 8);
        int x = place % FIELD_WIDTH, y = scrolled(travelled, place >> 10, 1 + depth, 240);
        int streak = speed / (8 + 8 * depth);
        ph_draw_rect((ph_rect){x, y - streak, 1, streak}, colors[depth]);
    }
}

void backdrop_draw(const voyage *trip, int32_t wave) {
    static const ph_sprite_id skies[] = {SPRITE_SKY_AZURE, SPRITE_SKY_EMBER, SPRITE_SKY_VERDANT,
                                         SPRITE_SKY_VIOLET};
    int sector = (wave - 1) / WAVES_TO_BOSS % PH_COUNT(skies);
    uint32_t travelled = trip->sixteenths + (uint32_t)ph_floor(trip->speed * ph_between_ticks());
    ph_stream scatter = ph_stream_from((uint32_t)wave);

    int y = scrolled(travelled, ph_stream_range(&scatter, 0, SKY_HEIGHT), 8, SKY_HEIGHT);
    ph_sprite_draw(skies[sector], 0, 0, y - SKY_HEIGHT);
    ph_sprite_draw(skies[sector], 0, 0, y);

    /* A boss needs the drawing time that a planet takes. */
    int x = ph_stream_range(&scatter, 10, 70) + wave % 2 * (FIELD_WIDTH - 80);
    if (!wave_has_boss(wave))
        ph_sprite_draw(SPRITE_PLANET, sector, x, scrolled(travelled, 0, 6, 700) - 60);

    for (int i = 0; i < ROCKS; i++) {
        x = ph_stream_range(&scatter, 0, FIELD_WIDTH);
        ph_sprite_draw(SPRITE_ROCK, i, x, scrolled(travelled, i * 130, 3 - i / 2, 420) - 20);
    }
    draw_stars(travelled, trip->speed, &scatter);
}
