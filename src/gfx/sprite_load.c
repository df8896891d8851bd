/* Loads a sprite, and unpacks its plates into padded rows for the vector kernels, or compiles them.
 */
#include "base/bytes.h"
#include "base/memory.h"
#include "gfx/frame.h"

/* Rows start on one, so that a small frame takes as few as it can. */
enum { CACHE_LINE = 64 };

enum { FAR = 1 << 29 };

static const ph_stamp no_stamp = {.corner = -(((ph_xy)FAR << 32) + FAR),
                                  .size = 2 * (((ph_xy)FAR << 32) + FAR)};

static bool unpacks(void) {
    return PH_HAS_VECTORS && ph_screen.kernels.merge;
}

/* The padded rows, stamps and pointers to rows, in that order. */
static uint64_t unpacked_memory(const ph_sprite_header *header, bool mirrored) {
    return CACHE_LINE + (uint64_t)header->unpacked_size * (mirrored ? 2 : 1) + PH_SPRITE_PADDING +
           (uint64_t)header->frame_count * (mirrored ? 2 : 1) * sizeof(ph_stamp) +
           (uint64_t)header->plate_count * sizeof(const uint8_t *);
}

size_t ph_sprite_memory(const ph_pack *pack, const ph_chunk *chunk) {
    /* The header is not checked yet, so one that asks for too much is left for loading to refuse.
     */
    ph_sprite_header header;
    uint64_t more = 0;
    if ((unpacks() || PH_COMPILES_SPRITES) && chunk->size >= sizeof header &&
        ph_platform_file_read(pack->file, chunk->offset, &header, sizeof header))
        more = unpacks() ? unpacked_memory(&header, false) : ph_level_code_room(&header);
    if (more > (uint64_t)chunk->size * (PH_MAX_UNPACKING + 1)) more = 0;
    return (size_t)more + chunk->size + 2 * PH_ARENA_ALIGNMENT;
}

static ph_stamp_kind stamp_kind(const ph_plate *plate) {
    int stride = ph_plate_stride(plate);
    bool copies = plate->solid && plate->width == stride && plate->height % PH_STAMP_ROWS == 0;
    switch (stride) {
    case 8:
        if (plate->height <= 4) return plate->height <= 2 ? PH_MERGE_8_BY_2 : PH_MERGE_8_BY_4;
        return copies ? PH_COPY_8 : PH_MERGE_8;
    case 16: return copies ? PH_COPY_16 : PH_MERGE_16;
    case 32: return copies ? PH_COPY_32 : PH_MERGE_32;
    case 64: return PH_MERGE_64;
    default: return PH_MERGE_WIDE;
    }
}

/* Leaves the count at 0 if the pieces do not fit, since whole rows are then as fast to blend. */
static void cut_pieces(uint8_t *rows, const ph_plate *plate) {
    ph_pieces *pieces = (void *)(rows + ph_pieces_start(plate));
    size_t most = (ph_pieces_room(plate) - sizeof *pieces) / sizeof pieces->each[0], count = 0;
    for (int y = 0; y < plate->height; y++, rows += ph_plate_stride(plate))
        for (int x = 0; x < plate->width; x++) {
            if (!rows[x]) continue;
            if (count == most) return;
            struct ph_piece *piece = &pieces->each[count++];
            *piece = (struct ph_piece){.x = (uint16_t)x, .y = (uint16_t)y};
            ph_copy(piece->slots, rows + x, (size_t)ph_min(PH_PIECE_WIDTH, plate->width - x));
            x += PH_PIECE_WIDTH - 1;
        }
    pieces->count = (uint32_t)count;
}

/* The plate of a frame that can have a stamp, or NULL. */
static const ph_plate *only_plate(const ph_sprite *sprite, const ph_frame *frame) {
    const ph_plate *plate = frame->plate_count == 1 ? &sprite->plates[frame->first_plate] : NULL;
    return plate && plate->opacity == PH_OPAQUE ? plate : NULL;
}

/* A stamp with only its place and size. */
static ph_stamp blank_stamp(const ph_frame *frame, const ph_plate *plate, bool mirrored) {
    ph_point corner = ph_plate_corner(frame, plate, mirrored, false);
    ph_spot move = ph_spot_moved((ph_spot){0}, corner.x, corner.y);
    return (ph_stamp){.corner = move.place,
                      .offset = move.offset,
                      .size = ph_xy_of(plate->width, plate->height),
                      .tile =
                          corner.x || corner.y ? 0 : ph_tile_shape(plate->width, plate->height)};
}

static ph_stamp stamp_of(const ph_sprite *sprite, const ph_frame *frame, bool mirrored) {
    const ph_plate *plate = only_plate(sprite, frame);
    if (!plate || !plate->unpacks) return no_stamp;
    ph_stamp stamp = blank_stamp(frame, plate, mirrored);
    const uint8_t *rows =
        sprite->unpacked[frame->first_plate] + (mirrored ? sprite->header->unpacked_size : 0);
    const ph_pieces *pieces = ph_pieces_after(rows, plate);
    /* A piece costs as much to merge as 48 pixels of whole rows. */
    if (pieces && pieces->count * 48 > ph_pieces_start(plate)) pieces = NULL;
    stamp.rows = pieces ? (const uint8_t *)pieces : rows;
    stamp.kind = (uint8_t)(pieces ? PH_MERGE_PIECES : stamp_kind(plate));
    int stride = ph_plate_stride(plate);
    if (!plate->solid || pieces || stride > 64 || 2 * plate->width < stride) stamp.tile = 0;
    return stamp;
}

static void unpack_plate(uint8_t *rows, const ph_plate *plate, const uint8_t *pixels,
                         bool mirrored) {
    ph_plate_decode(&(ph_target){rows, ph_plate_stride(plate), plate->width, plate->height}, plate,
                    pixels + plate->pixels, 0, 0, mirrored, &(ph_ink){0});
    if (ph_pieces_room(plate)) cut_pieces(rows, plate);
}

static void unpack(ph_sprite *sprite, uint8_t *rows) {
    const ph_sprite_header *header = sprite->header;
    int copies = sprite->mirrored ? 2 : 1;
    rows += -(uintptr_t)rows % CACHE_LINE;
    ph_stamp *stamps =
        (void *)(rows + (size_t)header->unpacked_size * (size_t)copies + PH_SPRITE_PADDING);
    sprite->stamps = stamps;
    sprite->unpacked = (void *)(stamps + (size_t)header->frame_count * (size_t)copies);
    for (uint32_t i = 0; i < header->plate_count; i++) {
        const ph_plate *plate = &sprite->plates[i];
        if (!plate->unpacks) continue;
        sprite->unpacked[i] = rows;
        unpack_plate(rows, plate, sprite->pixels, false);
        if (sprite->mirrored)
            unpack_plate(rows + header->unpacked_size, plate, sprite->pixels, true);
        rows += ph_plate_unpacked_size(plate);
    }
    for (int copy = 0; copy < copies; copy++)
        for (uint32_t i = 0; i < header->frame_count; i++)
            *stamps++ = stamp_of(sprite, &sprite->frames[i], copy == 1);
}

/* Compiles as many frames as fit in `room` bytes at `code`, and gives the bytes used. With NULL it
 * only measures. */
static size_t compile_frames(const ph_sprite *sprite, ph_stamp *stamps, uint8_t *code, size_t room,
                             bool mirrored) {
    size_t used = 0;
    for (uint32_t i = 0; i < sprite->frame_count; i++) {
        const ph_plate *plate = only_plate(sprite, &sprite->frames[i]);
        if (!plate || !ph_plate_compiles(plate)) continue;
        const uint8_t *pixels = sprite->pixels + plate->pixels;
        size_t size = ph_plate_compile(NULL, plate, pixels, ph_screen.pitch, mirrored);
        if (used + size > room) continue;
        if (code) {
            stamps[i] = blank_stamp(&sprite->frames[i], plate, mirrored);
            stamps[i].rows = code + used;
            ph_plate_compile(code + used, plate, pixels, ph_screen.pitch, mirrored);
        }
        used += size;
    }
    return used;
}

static ph_stamp *blank_stamps(void *memory, size_t count) {
    ph_stamp *stamps = memory;
    for (size_t i = 0; i < count; i++) stamps[i] = no_stamp;
    return stamps;
}

static void compile_level_art(ph_sprite *sprite, ph_arena *arena) {
    size_t room = ph_level_code_room(sprite->header), size = sprite->frame_count * sizeof(ph_stamp);
    uint8_t *memory = room > size ? ph_arena_take(arena, room) : NULL;
    if (!memory) return;
    ph_stamp *stamps = blank_stamps(memory, sprite->frame_count);
    compile_frames(sprite, stamps, memory + size, room - size, false);
    sprite->stamps = stamps;
}

void ph_sprite_compile(ph_sprite *sprite, bool mirrored) {
    size_t count = sprite->frame_count, size = sprite->stamps ? 0 : 2 * count * sizeof(ph_stamp);
    if (size >= ph_sprites.code_left) return;
    size_t room = compile_frames(sprite, NULL, NULL, ph_sprites.code_left - size, mirrored);
    if (room == 0) return;
    ph_sprites.code_left -= size + room;
    uint8_t *memory = ph_reserve(size + room, "sprites");
    if (size) sprite->stamps = blank_stamps(memory, 2 * count);
    sprite->mirrored = true;
    compile_frames(sprite, (ph_stamp *)sprite->stamps + (mirrored ? count : 0), memory + size, room,
                   mirrored);
}

bool ph_sprite_load(ph_sprite *sprite, const ph_pack *pack, const ph_chunk *chunk,
                    ph_arena *arena) {
    const void *bytes = ph_pack_load(pack, chunk, arena);
    if (!bytes) return false;
    if (!ph_sprite_parse(sprite, bytes, chunk->size)) return ph_pack_damaged(pack, chunk);
    sprite->id = chunk->id;
    if (PH_COMPILES_SPRITES && arena) compile_level_art(sprite, arena);
    if (!unpacks()) return true;

    /* A level's art is never flipped as it is drawn. */
    bool mirrored = !arena;
    uint64_t size = unpacked_memory(sprite->header, mirrored);
    if (size > INT32_MAX) return true;
    uint8_t *memory =
        arena ? ph_arena_take(arena, (size_t)size) : ph_reserve((size_t)size, "sprites");
    if (!memory) return ph_pack_damaged(pack, chunk);
    sprite->mirrored = mirrored;
    unpack(sprite, memory);
    return true;
}
