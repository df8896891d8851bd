#include "gfx/compiled.h"

#include "base/memory.h"
#include "gfx/blit_parts.h"

enum { LEVEL_ART_CODE = 128 << 10, CODE_PER_STORED_BYTE = 3 };

size_t ph_level_code_room(const ph_sprite_header *header) {
    if (header->frame_count < 2 || header->frame_count > PH_MAX_SPRITE_FRAMES) return 0;
    uint64_t likely = (uint64_t)header->pixels_size * CODE_PER_STORED_BYTE;
    return header->frame_count * sizeof(ph_blit) +
           (likely < LEVEL_ART_CODE ? (size_t)likely : LEVEL_ART_CODE);
}

#if PH_COMPILES_SPRITES

enum {
    ADD_TO_EAX = 0x05,
    HALF_WIDTH = 0x66,
    STORE_BYTE = 0xc6,
    STORE_WORD = 0xc7,
    NEAR_EAX = 0x40, /* The address is EAX plus a signed byte. */
    RETURN = 0xc3,
};

typedef struct assembler {
    uint8_t *code;
    size_t size;
    int32_t eax;    /* from the top left pixel */
    int32_t mirror; /* 0, or the sum of the offsets of the row's two ends */
} assembler;

PH_INLINE void emit(assembler *out, const void *bytes, size_t size) {
    if (out->code) ph_copy(out->code + out->size, bytes, size);
    out->size += size;
}

PH_INLINE void emit_byte(assembler *out, int byte) {
    emit(out, &(uint8_t){(uint8_t)byte}, 1);
}

/* Stores 1, 2 or 4 slots. */
PH_INLINE void emit_store(assembler *out, int32_t offset, const uint8_t *slots, size_t count) {
    uint8_t reversed[4];
    if (out->mirror) {
        offset = out->mirror - offset - (int32_t)count;
        for (size_t i = 0; out->code && i < count; i++) reversed[i] = slots[count - 1 - i];
        slots = reversed;
    }
    if (offset - out->eax > INT8_MAX || offset - out->eax < INT8_MIN) {
        int32_t step = offset - out->eax - (out->mirror ? INT8_MAX : INT8_MIN);
        emit_byte(out, ADD_TO_EAX);
        emit(out, &step, sizeof step);
        out->eax += step;
    }
    if (count == 2) emit_byte(out, HALF_WIDTH);
    emit_byte(out, count == 1 ? STORE_BYTE : STORE_WORD);
    emit_byte(out, NEAR_EAX);
    emit_byte(out, offset - out->eax);
    emit(out, slots, count);
}

static void emit_run(assembler *out, int32_t offset, const uint8_t *slots, int32_t count) {
    if (count >= 4) {
        for (int32_t i = 0; i < count - 4; i += 4) emit_store(out, offset + i, slots + i, 4);
        emit_store(out, offset + count - 4, slots + count - 4, 4);
        return;
    }
    if (count >= 2) emit_store(out, offset, slots, 2);
    if (count % 2) emit_store(out, offset + count - 1, slots + count - 1, 1);
}

/* Writes a ph_blit_kernel for the screen's pitch, and gives its size. With NULL it only measures.
 */
static size_t compile(uint8_t *code, const ph_alpha_layer *layer, const uint8_t *pixels,
                      bool mirrored) {
    int32_t pitch = ph_screen.pitch;
    assembler out = {.code = code};
    for (int32_t y = 0; y < layer->height; y++) {
        if (mirrored) out.mirror = 2 * y * pitch + layer->width;
        if (layer->solid) {
            emit_run(&out, y * pitch, pixels + y * layer->width, layer->width);
            continue;
        }
        const uint8_t *end = ph_row_end(pixels);
        pixels += 2;
        for (int32_t offset = y * pitch; pixels < end; pixels += 2 + pixels[1]) {
            emit_run(&out, offset + pixels[0], pixels + 2, pixels[1]);
            offset += pixels[0] + pixels[1];
        }
    }
    emit_byte(&out, RETURN);
    return out.size;
}

/* Compiles as many frames as fit in `capacity` bytes at `code`, and gives the bytes used. With NULL
 * it only measures. */
static size_t compile_frames(const ph_sprite *sprite, ph_blit *blits, uint8_t *code,
                             size_t capacity, bool mirrored) {
    size_t used = 0;
    for (uint32_t i = 0; i < sprite->frame_count; i++) {
        const ph_alpha_layer *layer = ph_frame_only_layer(sprite, &sprite->frames[i]);
        if (!layer || layer->width * layer->height > PH_MOST_COMPILED_PIXELS) continue;
        const uint8_t *pixels = sprite->pixels + layer->pixels;
        size_t size = compile(NULL, layer, pixels, mirrored);
        if (used + size > capacity) continue;
        if (code) {
            blits[i] = ph_blit_placed(&sprite->frames[i], layer, mirrored);
            blits[i].kernel = (ph_blit_kernel *)(uintptr_t)(code + used);
            compile(code + used, layer, pixels, mirrored);
        }
        used += size;
    }
    return used;
}

static ph_blit *no_blits(void *memory, size_t count) {
    ph_blit *blits = memory;
    for (size_t i = 0; i < count; i++) blits[i] = PH_NO_BLIT;
    return blits;
}

static void compile_level_art(ph_sprite *sprite, ph_arena *arena) {
    size_t total = ph_level_code_room(sprite->header), size = sprite->frame_count * sizeof(ph_blit);
    uint8_t *memory = total > size ? ph_arena_take(arena, total) : NULL;
    if (!memory) return;
    sprite->blits = no_blits(memory, sprite->frame_count);
    compile_frames(sprite, sprite->blits, memory + size, total - size, false);
}

/* Compiles a sprite or its mirror image in at most `budget` bytes, and gives the bytes used. */
static size_t compile_resident(ph_sprite *sprite, bool mirrored, size_t budget) {
    size_t count = sprite->frame_count, size = sprite->blits ? 0 : 2 * count * sizeof(ph_blit);
    size_t code = size < budget ? compile_frames(sprite, NULL, NULL, budget - size, mirrored) : 0;
    if (code == 0) return 0;
    uint8_t *memory = ph_reserve(size + code, "sprites");
    if (size) sprite->blits = no_blits(memory, 2 * count);
    sprite->mirrored = true;
    compile_frames(sprite, sprite->blits + (mirrored ? count : 0), memory + size, code, mirrored);
    return size + code;
}

uint64_t ph_compiled_memory(const ph_sprite_header *header) {
    return ph_level_code_room(header);
}

bool ph_compiled_prepare(ph_sprite *sprites, uint32_t count, ph_arena *arena) {
    size_t budget = PH_RESIDENT_CODE;
    for (uint32_t i = 0; arena && i < count; i++) compile_level_art(&sprites[i], arena);
    for (uint32_t i = 0; !arena && i < 2 * count; i++)
        budget -= compile_resident(&sprites[i % count], i >= count, budget);
    return true;
}

/* What run_cells needs for each cell, in one place: a 486 has no registers to keep it in. */
typedef struct tile_row {
    const uint16_t *frames;
    const ph_blit *blits;
    uint32_t tile_count, frame_count;
    uint16_t shape;
    int32_t width, y;
    const ph_sprite *sprite;
} tile_row;

__attribute__((noinline)) static void draw_odd_cell(const tile_row *row, uint32_t frame,
                                                    const uint8_t *to) {
    ph_frame_draw(row->sprite, frame, (int32_t)(to - ph_screen_at(0, row->y)), row->y);
}

/* Compiled code changes no register but EAX, so calling it from assembly saves spilling them. */
__attribute__((noinline)) static void run_cells(const tile_row *row, const uint16_t *cell,
                                                const uint16_t *end, uint8_t *to) {
    for (; cell < end; cell++, to += row->width) {
        uint32_t value = *cell;
        if (value == 0 || value >= row->tile_count) continue;
        uint32_t frame = row->frames[value];
        if (frame >= row->frame_count) continue;
        const ph_blit *blit = &row->blits[frame];
        uint8_t *eax = to;
        if (__builtin_expect(blit->tile == row->shape, true))
            __asm__ volatile("call *%1" : "+a"(eax) : "r"(blit->kernel) : "memory", "cc");
        else
            draw_odd_cell(row, frame, to);
    }
}

void ph_compiled_tiles(const ph_tile_grid *grid, const uint16_t *cells, int32_t count,
                       ph_point at) {
    const ph_sprite *sprite = grid->sprite;
    run_cells(&(tile_row){grid->frames, sprite->blits, grid->tile_count, sprite->frame_count,
                          ph_tile_shape(grid->cell_width, grid->cell_height), grid->cell_width,
                          at.y, sprite},
              cells, cells + count, ph_screen_at(at.x, at.y));
}

#endif
