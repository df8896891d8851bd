#include "gfx/palette.h"
#include "stage.h"

#include <math.h>

static void draw_everything(void) {
    ph_sprite_id sprite = ph_id_of("A");
    for (int frame = 0; ph_sprite_exists(sprite) && frame < ph_sprite_frame_count(sprite);
         frame++) {
        ph_sprite_draw(sprite, frame, 4, 4);
        ph_sprite_draw_styled(sprite, frame, 70, 60, &(ph_sprite_style){.flip_x = true});
        ph_sprite_draw_styled(sprite, frame, 70, 30, &(ph_sprite_style){.angle = 5000});
        ph_sprite_draw_window(sprite, frame, (ph_rect){-3, -3, 50, 40});
    }
    if (!ph_sprite_exists(sprite))
        ph_text_draw_styled(-3, 4, &(ph_text_style){sprite, .outline = PH_RED}, "abab é");
}

/* The checksum is right each time, so only the checks of the contents stand in the way. */
static void damage_each_byte(ph_chunk_type type, GBytes *chunk) {
    size_t size = g_bytes_get_size(chunk);
    int refused = 0, accepted = 0;
    for (size_t round = 0; round < 2 * size; round++) {
        g_autofree uint8_t *bytes = g_memdup2(g_bytes_get_data(chunk, NULL), size);
        bytes[round / 2] ^= (uint8_t)(round & 1 ? 1 << stage_random(0, 7) : 0xff);
        pack_writer *writer = pack_writer_new();
        pack_writer_add_copy(writer, "A", 0, type, bytes, size);
        log_capture();
        if (stage_start(writer, round % 3 ? ph_kernels_best() : PH_KERNELS_PLAIN)) {
            draw_everything();
            accepted++;
        } else {
            assert_logged("the pack is damaged in A");
            refused++;
        }
    }
    assert_true(refused > 50 && accepted > 50);
    g_bytes_unref(chunk);
}

TEST(a_damaged_sprite_is_refused_by_name_or_is_safe_to_draw) {
    encode_frame frames[] = {stage_random_frame(9, 5, true), stage_random_frame(8, 8, false)};
    damage_each_byte(PH_CHUNK_SPRITE,
                     encode_sprite(&(encode_sprite_input){frames, .frame_count = 2}));
}

TEST(a_damaged_font_is_refused_by_name_or_is_safe_to_draw) {
    const uint8_t *ink = stage_random_frame(9, 9, false).slots;
    encode_glyph glyphs[] = {{'a', 9, 9, 0, 0, 9, ink}, {'b', 5, 9, 0, 0, 6, ink}};
    damage_each_byte(PH_CHUNK_FONT, encode_font(&(encode_font_input){glyphs, 2, .line_height = 9}));
}

TEST(blend_tables_out_of_order_are_refused) {
    pack_writer *writer = pack_writer_new();
    ph_palette palette = encode_palette_start();
    pack_writer_add_copy(writer, "PALETTE", PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                         sizeof palette);
    stage_add(writer, "PALETTE", PH_BLEND_PART, PH_CHUNK_BLEND,
              encode_blends(&palette, &(encode_opacities){2, {128, 64}}, 0));
    log_capture();
    assert_false(stage_start(writer, ph_kernels_best()));
    assert_logged("damaged in PALETTE");
}

TEST(a_blend_table_holds_the_nearest_slot_to_each_mixture) {
    ph_palette palette = encode_palette_start();
    while (palette.count < 200)
        palette.colors[palette.count++] = (uint32_t)stage_random(0, 0xffffff);
    g_autoptr(GBytes) bytes = encode_blends(&palette, &(encode_opacities){1, {77}}, 0);
    const ph_blend_table *table = g_bytes_get_data(bytes, NULL);
    for (int round = 0; round < 5000; round++) {
        int source = stage_random(1, 199), under = stage_random(1, 199);
        uint32_t mixed = 0, least = UINT32_MAX;
        for (int shift = 0; shift < 24; shift += 8)
            mixed |= (uint32_t)lround(((palette.colors[source] >> shift & 0xff) * 77 +
                                       (palette.colors[under] >> shift & 0xff) * 178) /
                                      255.0)
                     << shift;
        for (int slot = 1; slot < 200; slot++)
            least = MIN(least, ph_color_distance(mixed, palette.colors[slot]));
        assert_int_equal(
            ph_color_distance(mixed, palette.colors[table->slots[source * 256 + under]]), least);
    }
}

/* Colours that are crowded, or the same, give many ties. */
TEST(of_slots_that_are_equally_near_a_mixture_the_first_is_chosen) {
    ph_palette palette = encode_palette_start();
    while (palette.count < PH_SLOTS)
        palette.colors[palette.count++] = (uint32_t)stage_random(0, 0xffffff) & 0x9c0e87;
    g_autoptr(GBytes) bytes = encode_blends(&palette, &(encode_opacities){1, {128}}, 0);
    const ph_blend_table *table = g_bytes_get_data(bytes, NULL);
    for (int source = 1; source < PH_SLOTS; source++)
        for (int under = 1; under < PH_SLOTS; under++) {
            uint32_t mixed =
                ph_color_mix(palette.colors[under], palette.colors[source], ph_ratio(128, 255));
            uint32_t best = UINT32_MAX;
            for (uint32_t slot = 1; slot < PH_SLOTS; slot++)
                best = MIN(best, ph_color_distance(mixed, palette.colors[slot]) << 8 | slot);
            assert_int_equal(table->slots[source * PH_SLOTS + under], best & 0xff);
        }
}

TEST(tables_go_to_the_quarters_and_then_the_opacities_most_in_use) {
    uint64_t weights[256] = {[30] = 1000, [100] = 1, [128] = 5000, [220] = 800, [255] = 9999};
    encode_opacities chosen = encode_opacities_choose(weights, 5);
    assert_int_equal(chosen.count, 5);
    assert_memory_equal(chosen.values, ((uint8_t[]){30, 64, 128, 191, 220}), 5);
    assert_int_equal(encode_opacities_choose(weights, 31).count, 6);
    assert_int_equal(encode_opacity_nearest(&chosen, 14), 0);
    assert_int_equal(encode_opacity_nearest(&chosen, 100), 128);
    assert_int_equal(encode_opacity_nearest(&chosen, 240), 255);
}

static void draw_twice(void *context) {
    ph_sprite_draw(*(ph_sprite_id *)context, 0, 0, 0);
    ph_sprite_draw(*(ph_sprite_id *)context, 0, 1, 0);
    ph_sprite_draw(*(ph_sprite_id *)context, 1, 4, 0);
}

TEST(a_capture_has_the_alpha_of_what_was_drawn) {
    static const uint8_t white[] = {5, 5}, half[] = {128, 128};
    encode_frame frames[] = {{2, 1, .slots = white, .alpha = half, .has_pivot = true},
                             {1, 1, .slots = white}};
    EACH_KERNEL_SET(set) {
        pack_writer *writer = stage_pack();
        stage_add_frames(writer, "A", 0, frames, 2);
        assert_true(stage_start(writer, set));
        ph_sprite_id sprite = ph_id_of("A");
        g_autoptr(GBytes) picture = encode_capture(draw_twice, &sprite);
        const uint8_t *rgba = g_bytes_get_data(picture, NULL);
        static const uint8_t alphas[] = {128, 192, 128, 0, 255, 0};
        for (int x = 0; x < 6; x++) assert_int_equal(rgba[4 * x + 3], alphas[x]);
        assert_memory_equal(rgba + 16, "\xff\xff\xff", 3);
    }
}
