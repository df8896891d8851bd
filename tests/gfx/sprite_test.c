#include "stage.h"

#include <math.h>
#include <string.h>

enum { FRAMES = 90, W = 5, R = 6, B = 12 /* the slots of white, red and blue */ };

#define SPRITE ph_id_of("SPRITE_A")

static encode_frame frames[FRAMES];

static void start_with(const encode_frame *given, int count, ph_kernels set) {
    pack_writer *writer = stage_pack();
    stage_add_frames(writer, "SPRITE_A", 0, given, count);
    assert_true(stage_start(writer, set));
    stage_clear();
}

static void start_with_random_frames(ph_kernels set) {
    static const int sides[] = {1, 2, 3, 4, 8, 8, 13, 16, 16, 21, 32, 33, 64, 70, 300};
    for (int i = 0; i < FRAMES; i++) {
        int width = sides[stage_random(0, PH_COUNT(sides) - 1)];
        int height = sides[stage_random(0, PH_COUNT(sides) - 2)];
        frames[i] = stage_random_frame(width, height, i % 4 == 0);
    }
    start_with(frames, FRAMES, set);
}

static ph_point random_place(void) {
    int x = stage_random(-50, STAGE_WIDTH + 50);
    return (ph_point){x, stage_random(-40, STAGE_HEIGHT + 40)};
}

static ph_sprite_style random_style(void) {
    static ph_color_swap swaps[3];
    ph_sprite_style style = {.flip_x = stage_random(0, 1)};
    style.flip_y = stage_random(0, 1);
    if (stage_random(0, 3) == 0) style.flash = PH_RED;
    if (stage_random(0, 3) == 0) style.transparency = stage_random(1, 2) * PH_ONE / 2;
    if (stage_random(0, 3) == 0) {
        swaps[0] = (ph_color_swap){stage_color(20), stage_color(21)};
        swaps[1] = (ph_color_swap){stage_color(21), PH_BLUE};
        style.remap = swaps;
    }
    return style;
}

static void model_put_styled(const encode_frame *frame, int at, int x, int y,
                             const ph_sprite_style *style) {
    uint8_t slot = frame->slots[at];
    if (style->remap) slot = slot == 20 ? 21 : slot == 21 ? B : slot;
    if (slot && style->flash) slot = R;
    int opacity = frame->alpha ? frame->alpha[at] : PH_OPAQUE;
    model_put(x, y, slot, (int)lround(opacity * (1 - style->transparency / 65536.0)));
}

/* The point that a frame flips and turns about is its pivot, or its true centre. */
static double half_of(int pivot, int side) {
    return side % 2 == 1 && pivot == side / 2 ? 0.5 : 0;
}

TEST(every_kernel_set_draws_any_frame_as_its_pixels) {
    EACH_KERNEL_SET(set) {
        start_with_random_frames(set);
        for (int round = 0; round < 300; round++) {
            stage_shuffle();
            for (int i = 0; i < 5; i++) {
                int frame = stage_random(0, FRAMES - 1);
                ph_point at = random_place();
                ph_sprite_draw(SPRITE, frame, at.x, at.y);
                model_put_frame(&frames[frame], at.x, at.y);
            }
            assert_screen_is_model();
        }
    }
}

TEST(each_of_very_many_sprites_draws_its_own_pixels) {
    enum { COUNT = 600 };
    static encode_frame looks[COUNT];
    ph_sprite_id ids[COUNT];
    pack_writer *writer = stage_pack();
    for (int i = 0; i < COUNT; i++) {
        g_autofree char *name = g_strdup_printf("SPRITE_%d", i);
        looks[i] = stage_random_frame(9, 5, false);
        ids[i] = ph_id_of(name);
        stage_add_frames(writer, name, 0, &looks[i], 1);
    }
    assert_true(stage_start(writer, ph_kernels_best()));
    for (int round = 0; round < 100; round++) {
        stage_shuffle();
        for (int i = 0; i < 40; i++) {
            int which = stage_random(0, COUNT - 1);
            ph_point at = random_place();
            ph_sprite_draw(ids[which], 0, at.x, at.y);
            model_put_frame(&looks[which], at.x, at.y);
        }
        assert_screen_is_model();
    }
}

static void check_styled(int index, ph_point at, const ph_sprite_style *style) {
    const encode_frame *frame = &frames[index];
    ph_sprite_draw_styled(SPRITE, index, at.x, at.y, style);
    for (int i = 0; i < frame->width * frame->height; i++) {
        int x = i % frame->width - frame->pivot.x, y = i / frame->width - frame->pivot.y;
        if (style->flip_x) x = (int)(2 * half_of(frame->pivot.x, frame->width)) - 1 - x;
        if (style->flip_y) y = (int)(2 * half_of(frame->pivot.y, frame->height)) - 1 - y;
        model_put_styled(frame, i, at.x + x, at.y + y, style);
    }
    assert_screen_is_model();
}

TEST(every_kernel_set_flips_flashes_remaps_and_blends_alike) {
    EACH_KERNEL_SET(set) {
        start_with_random_frames(set);
        for (int round = 0; round < 1500; round++) {
            stage_shuffle();
            ph_point at = random_place();
            ph_sprite_style style = random_style();
            check_styled(round % FRAMES, at, &style);
        }
    }
}

/* Wide frames with few pixels are drawn from pieces, and narrow ones are blended with no clipping.
 */
TEST(thin_and_narrow_frames_are_right_when_wholly_in_view) {
    enum { COUNT = 12, WIDTH = 100, HEIGHT = 50 };
    static uint8_t slots[COUNT][WIDTH * HEIGHT];
    for (int i = 0; i < COUNT; i++) {
        int width = i % 2 ? WIDTH : 3 + i / 2, height = HEIGHT - 3 * i;
        for (int at = 0; at < width * height; at++)
            if (stage_random(0, i % 2 ? 20 + 8 * i : 1) == 0)
                slots[i][at] = (uint8_t)stage_random(PH_FIRST_ART_SLOT, 255);
        frames[i] = (encode_frame){width, height, .slots = slots[i], .has_pivot = true,
                                   .pivot = {width / 2, height / 2}};
    }
    EACH_KERNEL_SET(set) {
        start_with(frames, COUNT, set);
        for (int round = 0; round < 8 * COUNT; round++) {
            ph_sprite_style style = {.flip_x = round & 1,
                                     .flip_y = round & 2,
                                     .transparency = round & 4 ? PH_ONE / 2 : 0};
            for (int i = 0; i < 4; i++) {
                stage_shuffle();
                check_styled(round / 8, (ph_point){75, 35}, &style);
            }
        }
    }
}

/* The place on the canvas under the centre of the screen pixel `x`, `y` from the pivot. */
static void trace(const encode_frame *frame, const ph_sprite_style *style, int x, int y, double *u,
                  double *v) {
    double half_x = half_of(frame->pivot.x, frame->width), across = x + 0.5 - half_x;
    double half_y = half_of(frame->pivot.y, frame->height), down = y + 0.5 - half_y;
    double turn = style->angle * M_PI / 32768, scale = style->scale / 65536.0;
    double stretch = style->stretch.y ? style->stretch.y / 65536.0 : 1;
    *u = (across * cos(turn) + down * sin(turn)) / scale * (style->flip_x ? -1 : 1);
    *v = (down * cos(turn) - across * sin(turn)) / scale / stretch * (style->flip_y ? -1 : 1);
    *u += frame->pivot.x + half_x;
    *v += frame->pivot.y + half_y;
}

static uint8_t slot_under(const encode_frame *frame, double u, double v) {
    if (u < 0 || v < 0 || u >= frame->width || v >= frame->height) return 1;
    uint8_t slot = frame->slots[(int)v * frame->width + (int)u];
    return slot ? slot : 1;
}

static ph_sprite_style random_transform(ph_sprite_style style) {
    static const ph_fix scales[] = {PH_ONE / 9, PH_ONE / 2, PH_ONE, 2 * PH_ONE, 40 * PH_ONE};
    style.angle =
        (ph_angle)(stage_random(0, 2) ? stage_random(1, 65535) : stage_random(0, 3) << 14);
    style.scale = stage_random(0, 1) ? scales[stage_random(0, 4)] : stage_random(20000, 200000);
    if (stage_random(0, 3) == 0) style.stretch.y = stage_random(20000, 200000);
    return style;
}

TEST(a_turned_pixel_is_the_one_under_its_centre) {
    start_with_random_frames(PH_KERNELS_PLAIN);
    for (int round = 0; round < 200; round++) {
        const encode_frame *frame = &frames[round % FRAMES];
        if (frame->alpha) continue;
        ph_sprite_style style =
            random_transform((ph_sprite_style){.flip_x = round % 3 == 0, .flip_y = round % 5 == 0});
        stage_clear();
        ph_sprite_draw_styled(SPRITE, round % FRAMES, 70, 30, &style);
        for (int at = 0; at < STAGE_WIDTH * STAGE_HEIGHT; at++) {
            int x = at % STAGE_WIDTH, y = at / STAGE_WIDTH;
            double u = 0, v = 0;
            trace(frame, &style, x - 70, y - 30, &u, &v);
            /* Fixed point may fall either way within a twentieth of a pixel of a border. */
            bool found = false;
            for (int corner = 0; corner < 4; corner++)
                found |= *stage_pixel(x, y) == slot_under(frame, u + (corner & 1 ? 0.05 : -0.05),
                                                          v + (corner & 2 ? 0.05 : -0.05));
            if (!found)
                fail_msg("round %d: pixel (%d, %d) is not from (%f, %f)", round, x, y, u, v);
        }
    }
}

TEST(every_kernel_set_turns_and_scales_alike_whatever_the_clip) {
    enum { ROUNDS = 300 };
    static uint8_t plain[ROUNDS][STAGE_HEIGHT][STAGE_WIDTH];
    ph_sprite_style styles[ROUNDS];
    start_with_random_frames(PH_KERNELS_PLAIN);
    /* These are too large to be sampled in one block. */
    for (int i = 1; i < 9; i++) {
        frames[i] = stage_random_frame(700, 200, false);
        frames[i].pivot = (ph_point){350, 95};
    }
    for (int round = 0; round < ROUNDS; round++) styles[round] = random_transform(random_style());
    styles[0] = (ph_sprite_style){.angle = 1, .scale = PH_ONE, .stretch = {1, 1000 * PH_ONE}};
    EACH_KERNEL_SET(set) {
        start_with(frames, FRAMES, set);
        for (int round = 0; round < ROUNDS; round++) {
            stage_clear();
            int cut = set == PH_KERNELS_PLAIN ? 0 : stage_random(0, STAGE_WIDTH);
            for (int side = 0; side < 2; side++) {
                ph_draw_set_clip((ph_rect){cut - side * STAGE_WIDTH, 0, STAGE_WIDTH, STAGE_HEIGHT});
                ph_sprite_draw_styled(SPRITE, round % FRAMES, round % 160, round % 77,
                                      &styles[round]);
            }
            for (int y = 0; y < STAGE_HEIGHT; y++) {
                if (set == PH_KERNELS_PLAIN)
                    memcpy(plain[round][y], stage_pixel(0, y), STAGE_WIDTH);
                assert_memory_equal(stage_pixel(0, y), plain[round][y], STAGE_WIDTH);
            }
        }
    }
}

static const encode_frame arrow = {3, 3, .slots = (const uint8_t[]){R, W, B, 0, W, 0, 0, W, 0}};

TEST(an_odd_sprite_flips_and_turns_clockwise_in_place) {
    start_with(&arrow, 1, ph_kernels_best());
    ph_sprite_draw_styled(SPRITE, 0, 1, 1, NULL);
    ph_sprite_draw_styled(SPRITE, 0, 5, 1, &(ph_sprite_style){.flip_x = true});
    ph_sprite_draw_styled(SPRITE, 0, 9, 1, &(ph_sprite_style){.angle = PH_DEGREES(90)});
    assert_picture("r#b.b#r...r. "
                   ".#...#..###. "
                   ".#...#....b. ");
}

TEST(a_whole_scale_makes_every_pixel_the_same_size) {
    start_with(&arrow, 1, ph_kernels_best());
    ph_sprite_draw_styled(SPRITE, 0, 9, 1, &(ph_sprite_style){.stretch.x = PH_FIX(6)});
    assert_picture("rrrrrr######bbbbbb.");
}

TEST(a_tint_multiplies_colours) {
    start_with(&arrow, 1, ph_kernels_best());
    ph_sprite_draw_styled(SPRITE, 0, 0, 0, &(ph_sprite_style){.tint = PH_BLUE});
    ph_sprite_draw_styled(SPRITE, 0, 3, 1, &(ph_sprite_style){.tint = PH_WHITE});
    assert_picture("b.r#b b..#. ");
}

TEST(a_window_keeps_its_corners_and_repeats_the_rest) {
    encode_frame frame = {4, 3, .slots = (const uint8_t[]){0, W, R, B, W, R, 0, W, B, W, W, R}};
    EACH_KERNEL_SET(set) {
        pack_writer *writer = stage_pack();
        stage_add_frames(writer, "SPRITE_THIRDS", 0, &frame, 1);
        stage_add(writer, "SPRITE_A", 0, PH_CHUNK_SPRITE,
                  encode_sprite(&(encode_sprite_input){&frame, 1, .middle = {2, 1, 1, 1}}));
        assert_true(stage_start(writer, set));
        stage_clear();
        ph_sprite_draw_window(ph_id_of("SPRITE_THIRDS"), 0, (ph_rect){0, 0, 7, 4});
        ph_sprite_draw_window(SPRITE, 0, (ph_rect){8, 0, 6, 4});
        ph_sprite_draw_window(SPRITE, 0, (ph_rect){15, 0, 2, 2});
        assert_picture(".#r#r#b..#rrrb..b. "
                       "#r.r.r#.#r...#.br. "
                       "#r.r.r#.#r...#.... "
                       "b#####r.b####r.... ");
    }
}

static int window_source(int at, int length, int side) {
    int border = side / 3;
    if (at < border) return at;
    return at >= length - border ? side - (length - at)
                                 : border + (at - border) % (side - 2 * border);
}

/* Rows that are each one run, as real windows have, take a way of their own. */
static void start_with_rounded_frames(void) {
    for (int i = 0; i < FRAMES; i++) {
        int width = stage_random(3, 30), height = stage_random(3, 20), corner = stage_random(0, 4);
        frames[i] = stage_random_frame(width, height, false);
        uint8_t *slot = (uint8_t *)frames[i].slots;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                *slot++ = ph_min(x, width - 1 - x) + ph_min(y, height - 1 - y) < corner
                              ? 0
                              : (uint8_t)stage_random(1, 255);
    }
    start_with(frames, FRAMES, ph_kernels_best());
}

static void check_windows(bool from_the_left) {
    for (int round = 0; round < 3 * FRAMES; round++) {
        const encode_frame *frame = &frames[round % FRAMES];
        ph_point at = random_place();
        ph_rect rect = {at.x - 60, at.y - 30, frame->width + round % 100,
                        frame->height + round % 37};
        stage_shuffle();
        if (from_the_left) {
            ph_rect clip = ph_draw_set_clip(ph_screen_rect());
            ph_point origin = ph_draw_set_origin((ph_point){0});
            ph_draw_set_clip(clip);
            ph_draw_set_origin(origin);
            rect.x = clip.x - origin.x;
        }
        ph_sprite_draw_window(SPRITE, round % FRAMES, rect);
        for (int y = 0; y < rect.height; y++)
            for (int x = 0; x < rect.width; x++)
                model_put_styled(frame,
                                 window_source(y, rect.height, frame->height) * frame->width +
                                     window_source(x, rect.width, frame->width),
                                 rect.x + x, rect.y + y, &(ph_sprite_style){0});
        assert_screen_is_model();
    }
}

TEST(a_window_of_any_frame_is_right_under_any_clip) {
    start_with_random_frames(ph_kernels_best());
    check_windows(false);
    start_with_rounded_frames();
    check_windows(false);
    check_windows(true);
}

TEST(a_sprite_tells_its_frames_pivots_shapes_and_clips) {
    ph_shape line = {PH_LINE, 7, PH_VEC(0, 0), PH_VEC(10, 4)};
    encode_frame given[] = {arrow, {10, 4, .shapes = &line, .shape_count = 1, .milliseconds = 40}};
    ph_clip_step step = {1, 70, 9};
    encode_clip clips[] = {{50, &step, 1, PH_CLIP_FREEZES}, {20, &step, 1, 0}};
    pack_writer *writer = stage_pack();
    stage_add(writer, "SPRITE_A", 0, PH_CHUNK_SPRITE,
              encode_sprite(&(encode_sprite_input){given, 2, clips, 2, {0}, false}));
    assert_true(stage_start(writer, ph_kernels_best()));

    assert_true(ph_sprite_exists(SPRITE) && !ph_sprite_exists(0) && !ph_sprite_exists(SPRITE + 4));
    assert_int_equal(ph_sprite_frame_count(SPRITE), 2);
    ph_rect canvas = ph_sprite_canvas(SPRITE, 1);
    assert_memory_equal(&canvas, (&(ph_rect){-5, -2, 10, 4}), sizeof canvas);
    assert_int_equal(ph_sprite_pivot(SPRITE, 1).x, 5);
    int count = 0;
    ph_shape about_pivot = {PH_LINE, 7, PH_VEC(-5, -2), PH_VEC(5, 2)};
    assert_memory_equal(ph_sprite_shapes(SPRITE, 1, &count), &about_pivot, sizeof about_pivot);
    assert_int_equal(count, 1);

    const ph_sprite *sprite = ph_sprite_find(SPRITE);
    assert_int_equal(sprite->steps[ph_sprite_clip(sprite, 0)->first_step + 1].milliseconds, 40);
    assert_int_equal(ph_sprite_clip(sprite, 50)->loop_to, PH_CLIP_FREEZES);
    assert_int_equal(sprite->steps[ph_sprite_clip(sprite, 20)->first_step].event, 9);
    assert_null(ph_sprite_clip(sprite, 21));
}

TEST(frames_that_look_the_same_are_stored_once) {
    encode_frame wide = {5, 3, .area = {1, 0, 3, 3}, .slots = arrow.slots};
    encode_frame padded = {5, 3,
                           .slots = (const uint8_t[]){0, R, W, B, 0, 0, 0, W, 0, 0, 0, 0, W, 0, 0}};
    start_with((encode_frame[]){wide, arrow, padded}, 3, ph_kernels_best());
    assert_int_equal(ph_sprite_find(SPRITE)->header->layer_count, 2);
    ph_sprite_draw(SPRITE, 2, 2, 1);
    assert_picture(".r#b. ..#.. ");
}

TEST(misuse_of_a_sprite_says_what_to_change) {
    start_with(&arrow, 1, ph_kernels_best());
    assert_stops(ph_sprite_draw(SPRITE, 1, 0, 0), "SPRITE_A has no frame 1; use one from 0 to 0");
    assert_stops(ph_sprite_draw(0, 0, 0, 0), "the id 0 is not a sprite");
}

TEST(a_sprite_or_shape_that_has_shrunk_past_zero_is_not_drawn) {
    EACH_KERNEL_SET(set) {
        start_with(&arrow, 1, set);
        stage_shuffle();
        for (int size = -1; size > INT32_MIN / 4; size *= 4) {
            ph_sprite_draw_styled(SPRITE, 0, 40, 30, &(ph_sprite_style){.scale = size});
            ph_sprite_draw_styled(SPRITE, 0, 40, 30, &(ph_sprite_style){.stretch.x = size});
            ph_sprite_draw_styled(SPRITE, 0, 40, 30,
                                  &(ph_sprite_style){.scale = size, .stretch = {size, size}});
            ph_sprite_draw_window(SPRITE, 0, (ph_rect){40, 30, size + 1, 9});
            ph_draw_rect((ph_rect){40, 30, 9, size + 1}, PH_RED);
            ph_draw_rect_outline((ph_rect){40, 30, size + 1, 9}, PH_RED);
            ph_draw_circle(40, 30, size, PH_RED);
            ph_draw_circle_outline(40, 30, size, PH_RED);
        }
        assert_screen_is_model();
    }
}
