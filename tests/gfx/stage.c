#include "stage.h"

#include "base/memory.h"

#include <string.h>

enum { BLACK = 1, WHITE = 5, RED = 6, BLUE = 12 };

static ph_stream stream = {.key = 1};
static uint8_t model[STAGE_HEIGHT][STAGE_WIDTH];
static ph_rect clip;
static ph_point origin;

ph_color stage_color(int slot) {
    return PH_RGB(slot << 16 | (slot * 37 & 0xff) << 8 | (slot * 101 & 0xff));
}

uint8_t stage_blend(int opacity, uint8_t source, uint8_t under) {
    int quarters = (opacity + 32) / 64;
    if (quarters == 0 || source == 0) return under;
    return quarters == 4 ? source : (uint8_t)(source * 7 + under * 3 + quarters * 11);
}

pack_writer *stage_pack(void) {
    pack_writer *writer = pack_writer_new();
    ph_palette palette = encode_palette_start();
    for (; palette.count < PH_SLOTS; palette.count++)
        palette.colors[palette.count] = stage_color((int)palette.count) & 0xffffff;
    pack_writer_add_copy(writer, "PALETTE", PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                         sizeof palette);
    static ph_blend_table tables[3];
    for (int i = 0; i < 3 && !tables[i].opacity; i++) {
        tables[i].opacity = (uint16_t)(64 * (i + 1));
        for (int at = 0; at < PH_BLEND_TABLE_SIZE; at++)
            tables[i].slots[at] = stage_blend(64 * (i + 1), (uint8_t)(at >> 8), (uint8_t)at);
    }
    pack_writer_add_copy(writer, "PALETTE", PH_BLEND_PART, PH_CHUNK_BLEND, tables, sizeof tables);
    return writer;
}

void stage_add(pack_writer *writer, const char *name, uint32_t part, ph_chunk_type type,
               GBytes *taken) {
    pack_writer_add(writer, name, part, type, taken);
    g_bytes_unref(taken);
}

void stage_add_frames(pack_writer *writer, const char *name, uint32_t part,
                      const encode_frame *frames, int count) {
    stage_add(writer, name, part, PH_CHUNK_SPRITE,
              encode_sprite(&(encode_sprite_input){.frames = frames, .frame_count = count}));
}

bool stage_start_sized(pack_writer *writer, ph_kernels kernels, ph_point size) {
    static ph_pack pack;
    static GBytes *bytes;
    ph_pack_close(&pack);
    ph_release_all();
    g_bytes_unref(bytes);
    bytes = pack_writer_bytes(writer, NULL);
    pack_writer_free(writer);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    assert_true(ph_kernels_choose(kernels));
    assert_true(ph_pack_open(&pack, NULL, NULL));
    return ph_gfx_start(&pack, size.x, size.y);
}

bool stage_start(pack_writer *writer, ph_kernels kernels) {
    return stage_start_sized(writer, kernels, (ph_point){STAGE_WIDTH, STAGE_HEIGHT});
}

void stage_load_level(ph_level_id level) {
    size_t size = ph_gfx_level_memory();
    /* An odd address shows that the stated size allows for alignment. */
    ph_arena arena = ph_arena_over((uint8_t *)ph_reserve(size + 1, "a level") + 1, size);
    assert_true(ph_gfx_load_level(level, &arena));
}

int stage_random(int low, int high) {
    return ph_stream_range(&stream, low, high);
}

encode_frame stage_random_frame(int width, int height, bool with_alpha) {
    size_t size = (size_t)width * (size_t)height;
    static GSList *kept;
    uint8_t *slots = g_malloc(2 * size), *alpha = slots + size;
    kept = g_slist_prepend(kept, slots);
    int kind = stage_random(0, 4);
    bool inked = kind == 0 || stage_random(0, 1);
    for (size_t at = 0; at < size; at++) {
        int odds = kind == 1 ? 2 : kind == 2 ? 12 : inked ? 1 : kind == 3 ? 50 : 300;
        if (kind != 0 && stage_random(0, odds) == 0) inked = !inked;
        slots[at] = inked ? (uint8_t)stage_random(PH_FIRST_ART_SLOT, 255) : 0;
        alpha[at] = (uint8_t)ph_min(64 * stage_random(0, 6), PH_OPAQUE);
    }
    encode_frame frame = {.width = width, .height = height, .slots = slots, .has_pivot = true};
    frame.alpha = with_alpha ? alpha : NULL;
    frame.pivot.x = stage_random(0, 1) ? width / 2 : stage_random(-3, width + 3);
    frame.pivot.y = stage_random(0, 1) ? height / 2 : stage_random(-3, height + 3);
    return frame;
}

uint8_t *stage_pixel(int x, int y) {
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    return (uint8_t *)frame.pixels + y * frame.pitch + x;
}

void stage_shuffle(void) {
    uint32_t noise = ph_stream_next(&stream);
    for (int y = 0; y < STAGE_HEIGHT; y++) {
        for (int x = 0; x < STAGE_WIDTH; x++) model[y][x] = (uint8_t)((noise += 0x9e3779b1U) >> 24);
        memcpy(stage_pixel(0, y), model[y], STAGE_WIDTH);
    }
    clip = ph_screen_rect();
    if (stage_random(0, 1)) {
        clip.x = stage_random(-20, 60);
        clip.y = stage_random(-20, 30);
        clip.width = stage_random(-2, STAGE_WIDTH);
        clip.height = stage_random(-2, STAGE_HEIGHT);
    }
    origin.x = stage_random(-9, 9);
    origin.y = stage_random(-9, 9);
    ph_draw_set_clip(clip);
    ph_draw_set_origin(origin);
}

void model_put(int x, int y, uint8_t slot, int opacity) {
    x += origin.x;
    y += origin.y;
    if (x >= ph_max(clip.x, 0) && x < ph_min(clip.x + clip.width, STAGE_WIDTH) &&
        y >= ph_max(clip.y, 0) && y < ph_min(clip.y + clip.height, STAGE_HEIGHT))
        model[y][x] = stage_blend(opacity, slot, model[y][x]);
}

void model_put_frame(const encode_frame *frame, int x, int y) {
    for (int at = 0; at < frame->width * frame->height; at++)
        model_put(x - frame->pivot.x + at % frame->width, y - frame->pivot.y + at / frame->width,
                  frame->slots[at], frame->alpha ? frame->alpha[at] : PH_OPAQUE);
}

void assert_screen_is_model(void) {
    for (int y = 0; y < STAGE_HEIGHT; y++) {
        const uint8_t *row = stage_pixel(0, y);
        if (memcmp(row, model[y], STAGE_WIDTH) == 0) continue;
        int x = 0;
        while (row[x] == model[y][x]) x++;
        fail_msg("with the %s kernels, pixel (%d, %d) is slot %d and should be %d",
                 ph_kernels_name(ph_kernels_current()), x, y, row[x], model[y][x]);
    }
}

void stage_clear(void) {
    ph_gfx_reset_view();
    ph_draw_clear(PH_BLACK);
}

void assert_picture(const char *picture) {
    g_autofree char *seen = g_strdup(picture);
    for (int at = 0, x = 0, y = 0; seen[at]; at++) {
        if (seen[at] == ' ') {
            x = 0;
            y++;
            continue;
        }
        switch (*stage_pixel(x++, y)) {
        case BLACK: seen[at] = '.'; break;
        case WHITE: seen[at] = '#'; break;
        case RED: seen[at] = 'r'; break;
        case BLUE: seen[at] = 'b'; break;
        default: seen[at] = '?';
        }
    }
    assert_string_equal(seen, picture);
}
