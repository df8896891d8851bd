/* Full colour is held to three things: W3C's blending formulas in floating point, the 256-colour
 * blitter on art that both can show, and the plain kernels. */
#include "base/hash.h"
#include "gfx/layer.h"
#include "gfx/screen.h"
#include "stage.h"

#include <math.h>
#include <phosphor/random.h>

enum { FRAMES = 24, FEW_COLORS = 6 };

/* The forms of art. */
enum { OPAQUE, CUTOUT, SOFT, FORMS };

static ph_stream dice;

static int roll(int low, int high) {
    return ph_stream_range(&dice, low, high);
}

static ph_color any_color(void) {
    return PH_RGB(ph_stream_next(&dice));
}

static ph_color palette_color(void) {
    return stage_color(PH_FIRST_ART_SLOT + roll(0, FEW_COLORS));
}

static ph_color with_alpha(ph_color color, int alpha) {
    return (ph_color)alpha << 24 | (color & 0xffffff);
}

static void free_frames(encode_frame *frames) {
    for (int i = 0; i < FRAMES; i++) g_free((void *)frames[i].pixels);
}

/* Clear and opaque pixels come in runs, so that there are pieces of every sort. */
static encode_frame random_frame(int form, bool few_colors) {
    int width = roll(0, 7) ? roll(2, 40) : roll(60, 130), height = roll(2, 30), alpha = PH_OPAQUE;
    ph_color *pixels = g_new(ph_color, (size_t)(width * height));
    for (int i = 0; i < width * height; i++) {
        if (form != OPAQUE && roll(0, 9) == 0)
            alpha = form == SOFT && roll(0, 1) ? roll(1, 254) : roll(0, 1) * PH_OPAQUE;
        pixels[i] = with_alpha(few_colors ? palette_color() : any_color(), alpha);
    }
    return (encode_frame){.width = width, .height = height, .pixels = pixels, .has_pivot = true};
}

static void start_full_color(ph_kernels kernels, const encode_frame *frames, ph_point size) {
    pack_writer *writer = pack_writer_new();
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.full_color = true;
    pack_writer_set_settings(writer, &settings);
    stage_add(writer, "ART", 0, PH_CHUNK_SPRITE,
              encode_sprite(&(encode_sprite_input){frames, FRAMES, .full_color = true}));
    assert_true(stage_start_sized(writer, kernels, size));
}

static uint32_t *pixel_at(int x, int y) {
    return (void *)ph_screen_at(x, y);
}

static void choose_view(void) {
    ph_gfx_reset_view();
    if (roll(0, 2) == 0)
        ph_draw_set_clip((ph_rect){roll(-9, 60), roll(-9, 30), roll(0, 150), roll(0, 70)});
}

/* W3C's formula for one channel, with colours that are not premultiplied. Tiled's "add" is its
 * "plus-lighter". */
static double blended(ph_blend mode, double source, double alpha, double under) {
    if (mode == PH_BLEND_ADD) return fmin(source * alpha + under, 1);
    double mixed = mode == PH_BLEND_MULTIPLY ? source * under
                   : mode == PH_BLEND_SCREEN ? source + under - source * under
                                             : source;
    return mixed * alpha + under * (1 - alpha);
}

static double channel(ph_color color, int shift) {
    return (color >> shift & 0xff) / 255.0;
}

static ph_color before[STAGE_HEIGHT][STAGE_WIDTH];

static void fill_with_noise(void) {
    for (int y = 0; y < STAGE_HEIGHT; y++)
        for (int x = 0; x < STAGE_WIDTH; x++) *pixel_at(x, y) = before[y][x] = any_color();
    choose_view();
}

/* Each rounding may cost half a level. Where there was none, the pixel must be exact. */
static void assert_blended(int x, int y, ph_color source, ph_sprite_style style) {
    ph_area clip = ph_screen.clip;
    bool shows = x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom;
    double alpha = shows * channel(source, 24) * (1 - style.transparency / (double)PH_ONE);
    bool exact = alpha == 0 || (alpha == 1 && !style.blend && !style.tint);
    double slack = exact ? 0.01 : style.tint || style.transparency ? 2.5 : 1;
    for (int shift = 0; shift < 24; shift += 8) {
        double value = channel(style.flash ? style.flash : source, shift) *
                       (style.tint && !style.flash ? channel(style.tint, shift) : 1);
        double wanted = blended(style.blend, value, alpha, channel(before[y][x], shift));
        if (fabs(channel(*pixel_at(x, y), shift) - wanted) * 255 > slack)
            fail_msg("with the %s kernels in mode %d, %08x over %08x at (%d, %d) gave %08x",
                     ph_kernels_name(ph_kernels_current()), style.blend, source, before[y][x], x, y,
                     *pixel_at(x, y));
    }
    assert_int_equal(*pixel_at(x, y) >> 24, PH_OPAQUE);
}

static ph_sprite_style upright_style(void) {
    return (ph_sprite_style){.flip_x = roll(0, 1),
                             .flip_y = roll(0, 3) == 0,
                             .transparency = roll(0, 2) ? 0 : roll(0, PH_ONE),
                             .flash = roll(0, 5) ? 0 : any_color(),
                             .tint = roll(0, 3) ? 0 : any_color(),
                             .blend = roll(0, 1) ? 0 : (ph_blend)roll(1, PH_BLEND_SCREEN)};
}

static ph_color frame_pixel(const encode_frame *frame, int x, int y) {
    bool inside = x >= 0 && x < frame->width && y >= 0 && y < frame->height;
    return inside ? frame->pixels[y * frame->width + x] : 0;
}

static void check_one_sprite(const encode_frame *frames) {
    fill_with_noise();
    int number = roll(0, FRAMES - 1), left = roll(-40, STAGE_WIDTH), top = roll(-20, STAGE_HEIGHT);
    ph_sprite_style style = upright_style(), given = style;
    if (roll(0, 2) == 0) {
        ph_draw_set_blend(style.blend);
        given.blend = 0;
    }
    ph_sprite_draw_styled(ph_id_of("ART"), number, left, top, &given);
    for (int y = 0; y < STAGE_HEIGHT; y++)
        for (int x = 0; x < STAGE_WIDTH; x++)
            assert_blended(x, y,
                           frame_pixel(&frames[number], style.flip_x ? left - 1 - x : x - left,
                                       style.flip_y ? top - 1 - y : y - top),
                           style);
}

TEST(sprites_are_drawn_by_the_formulas_in_every_style) {
    EACH_KERNEL_SET(set) {
        dice = (ph_stream){.key = set};
        encode_frame frames[FRAMES];
        for (int i = 0; i < FRAMES; i++) {
            frames[i] = random_frame(i % FORMS, false);
        }
        start_full_color(set, frames, (ph_point){STAGE_WIDTH, STAGE_HEIGHT});
        for (int i = 0; i < 200; i++) check_one_sprite(frames);
        free_frames(frames);
    }
}

TEST(rectangles_and_coverage_are_drawn_by_the_formulas_in_every_mode) {
    dice = (ph_stream){.key = 3};
    uint8_t coverage[60][100];
    ph_gfx_start_blank(STAGE_WIDTH, STAGE_HEIGHT);
    for (int i = 0; i < 80; i++) {
        fill_with_noise();
        bool covers = i % 2;
        for (int at = 0; at < 60 * 100; at++)
            coverage[at / 100][at % 100] =
                (uint8_t)(covers ? ph_clamp(roll(-99, 350), 0, 255) : 255);
        ph_color color = with_alpha(any_color(), roll(0, 1) ? PH_OPAQUE : roll(1, 254));
        ph_rect rect = {roll(-20, 120), roll(-20, 50), roll(1, 100), roll(1, 60)};
        ph_blend mode = (ph_blend)roll(0, PH_BLEND_SCREEN);
        assert_int_equal(ph_draw_set_blend(mode), PH_BLEND_NORMAL);
        if (covers)
            ph_brush_cover(ph_brush_of(color), rect, coverage[0], 100);
        else
            ph_draw_rect(rect, color);
        for (int y = 0; y < STAGE_HEIGHT; y++)
            for (int x = 0; x < STAGE_WIDTH; x++) {
                int u = x - rect.x, v = y - rect.y;
                int share =
                    u >= 0 && u < rect.width && v >= 0 && v < rect.height ? coverage[v][u] : 0;
                assert_blended(
                    x, y, color,
                    (ph_sprite_style){.transparency = (255 - share) * PH_ONE / 255, .blend = mode});
            }
    }
}

/* One call of any sort. Unless it `blends`, it makes only colours that the palette has. */
static void draw_anything(bool blends) {
    choose_view();
    ph_color color = palette_color();
    ph_color_swap swaps[] = {{palette_color(), palette_color()}, {color, PH_RED}, {0}};
    ph_sprite_style style = blends ? upright_style() : (ph_sprite_style){.flip_x = roll(0, 1)};
    if (roll(0, 3) == 0) style.remap = swaps;
    if (roll(0, 7) == 0) style.flash = color;
    if (blends && roll(0, 1)) color = with_alpha(color, roll(1, 254));
    if (blends && roll(0, 1)) ph_draw_set_blend((ph_blend)roll(0, PH_BLEND_SCREEN));
    int x = roll(-30, ph_screen.width), y = roll(-20, ph_screen.height),
        frame = roll(0, FRAMES - 1);
    ph_rect rect = {x, y, roll(1, ph_screen.width), roll(1, 60)};
    static const uint16_t cells[] = {1, 2, 0, 3, 3, 1}, shown[] = {0, 3, 4, 5};
    switch (roll(0, 8)) {
    case 0: ph_draw_line(x, y, rect.width, rect.height, color); break;
    case 1: ph_draw_circle(x, y, rect.height, color); break;
    case 2: ph_draw_point(x, y, color); break;
    case 3:
        ph_text_draw_styled(x, y,
                            &(ph_text_style){.color = color, .outline = roll(0, 1) ? PH_BLUE : 0},
                            "Jumpy quiz\n%d", x);
        break;
    case 4: ph_sprite_draw_window(ph_id_of("ART"), frame, rect); break;
    case 5:
        ph_tile_grid_draw(&(ph_tile_grid){cells, 3, 2, 16, 16, ph_sprite_find(ph_id_of("ART")),
                                          shown, 4, 0, 0, 130, 30, false, false},
                          (ph_point){x, y});
        break;
    case 6:
        style.angle = (ph_angle)(roll(0, 1) * roll(0, 0xffff));
        style.scale = roll(PH_ONE / 3, 9 * PH_ONE);
        /* fall through */
    default: ph_sprite_draw_styled(ph_id_of("ART"), frame, x, y, &style);
    }
}

enum { CALLS = 500 };

/* A hash of what is shown after each call. The screen is wider than the blitter's buffers. */
static const ph_point wide = {601, 40};

static void hash_calls(uint32_t *hashes, bool blends) {
    dice = (ph_stream){.key = 5};
    ph_draw_clear(PH_NAVY);
    g_autofree uint32_t *shown = g_new(uint32_t, (size_t)(wide.x * wide.y));
    for (int i = 0; i < CALLS; i++) {
        draw_anything(blends);
        ph_platform_frame frame = ph_gfx_frame(PH_RED, blends ? roll(-PH_ONE, PH_ONE) : 0);
        ph_gfx_expand(&frame, shown, wide.x * (int)sizeof *shown);
        for (int at = 0; at < wide.x * wide.y; at++) shown[at] &= 0xffffff;
        assert_int_equal(shown[i], ph_frame_pixel(&frame, i, 0));
        hashes[i] = ph_hash_bytes(PH_HASH_START, shown, (size_t)(wide.x * wide.y) * sizeof *shown);
    }
}

static void assert_same_hashes(const uint32_t *wanted, const uint32_t *found) {
    for (int i = 0; i < CALLS; i++)
        if (wanted[i] != found[i])
            fail_msg("call %d differs with the %s kernels", i,
                     ph_kernels_name(ph_kernels_current()));
    assert_int_not_equal(wanted[0], wanted[CALLS - 1]);
}

TEST(every_set_of_kernels_draws_what_the_plain_one_does) {
    dice = (ph_stream){.key = 4};
    encode_frame frames[FRAMES];
    for (int i = 0; i < FRAMES; i++) frames[i] = random_frame(i % FORMS, true);
    uint32_t hashes[PH_KERNELS_AVX2 + 1][CALLS];
    EACH_KERNEL_SET(set) {
        start_full_color(set, frames, wide);
        hash_calls(hashes[set], true);
        assert_same_hashes(hashes[PH_KERNELS_PLAIN], hashes[set]);
    }
    free_frames(frames);
}

TEST(art_that_fits_the_palette_looks_the_same_in_both_modes) {
    dice = (ph_stream){.key = 6};
    encode_frame frames[FRAMES], in_slots[FRAMES];
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < FRAMES; i++) {
        in_slots[i] = frames[i] = random_frame(i % SOFT, true);
        uint8_t *slots = g_malloc((size_t)frames[i].width * (size_t)frames[i].height);
        for (int at = 0; at < frames[i].width * frames[i].height; at++)
            slots[at] = frames[i].pixels[at] >> 24 ? (uint8_t)(frames[i].pixels[at] >> 16) : 0;
        in_slots[i].pixels = NULL;
        in_slots[i].slots = slots;
        g_ptr_array_add(owned, slots);
    }
    uint32_t wanted[CALLS], found[CALLS];
    pack_writer *writer = stage_pack();
    stage_add_frames(writer, "ART", 0, in_slots, FRAMES);
    assert_true(stage_start_sized(writer, PH_KERNELS_PLAIN, wide));
    hash_calls(wanted, false);
    start_full_color(ph_kernels_best(), frames, wide);
    hash_calls(found, false);
    assert_same_hashes(wanted, found);
    free_frames(frames);
}

TEST(a_fade_mixes_what_is_shown_and_leaves_the_screen_alone) {
    ph_gfx_start_blank(3, 1);
    ph_draw_clear(PH_RGB(0x80ff00));
    ph_platform_frame quarter = ph_gfx_frame(PH_RGB(0x0000ff), PH_FIX(0.25));
    ph_platform_frame whole = ph_gfx_frame(PH_RGB(0x102030), PH_ONE),
                      none = ph_gfx_frame(PH_RED, 0);
    assert_int_equal(ph_frame_pixel(&quarter, 2, 0), 0x60bf40);
    assert_int_equal(ph_frame_pixel(&whole, 2, 0), 0x102030);
    assert_int_equal(ph_frame_pixel(&none, 2, 0), 0x80ff00);
}

/* The palette is a ramp of greys, so the nearest is never more than a step away. */
TEST(in_256_colours_blend_modes_go_through_tables) {
    ph_palette palette = encode_palette_start();
    for (uint32_t grey = 0; grey < 256; grey += 2)
        palette.colors[palette.count++] = grey * 0x010101;
    static const uint8_t slot = PH_FIRST_ART_SLOT + 50;
    EACH_KERNEL_SET(set) {
        pack_writer *writer = pack_writer_new();
        pack_writer_add_copy(writer, "PALETTE", PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                             sizeof palette);
        stage_add(writer, "PALETTE", PH_BLEND_PART, PH_CHUNK_BLEND,
                  encode_blends(&palette, &(encode_opacities){1, {128}}, ~0U));
        stage_add_frames(writer, "ART", 0, &(encode_frame){1, 1, .slots = &slot}, 1);
        assert_true(stage_start(writer, set));
        for (int i = 0; i < 2 * PH_BLEND_MODES; i++) {
            ph_sprite_style style = {.blend = (ph_blend)(i / 2),
                                     .transparency = i % 2 * PH_ONE / 2};
            ph_gfx_reset_view();
            ph_draw_clear(PH_RGB(0x787878));
            ph_sprite_draw_styled(ph_id_of("ART"), 0, 0, 0, &style);
            ph_draw_set_blend(style.blend);
            ph_draw_point(1, 0, ph_color_translucent(PH_RGB(0x646464), style.transparency));
            ph_sprite_draw_styled(ph_id_of("ART"), 0, 2, 0,
                                  &(ph_sprite_style){.transparency = style.transparency});
            ph_platform_frame frame = ph_gfx_frame(0, 0);
            double wanted = blended(style.blend, 100 / 255.0, i % 2 ? 0.5 : 1, 120 / 255.0) * 255;
            for (int x = 0; x < 3; x++)
                assert_true(fabs((ph_frame_pixel(&frame, x, 0) & 0xff) - wanted) <= 2);
        }
    }
}
