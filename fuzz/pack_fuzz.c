/* An input is a whole pack. It is read as it is, and again with true checksums so that it gets past
 * them; then its sprites and fonts are drawn. Levels and sounds have targets of their own. */
#include "base/hash.h"
#include "base/memory.h"
#include "encode/encode.h"
#include "fuzz.h"
#include "gfx/gfx.h"
#include "import/language/catalog.h"
#include "platform/hosted/hosted.h"
#include "writer/writer.h"

#include <string.h>

static void seed_full_color(void) {
    static const ph_color pixels[] = {PH_RED, 0, 0x80102030, PH_BLUE, PH_RED, PH_WHITE};
    const encode_frame frames[] = {{3, 2, .pixels = pixels}, {1, 3, .pixels = pixels + 3}};
    g_autoptr(GBytes) sprite = encode_sprite(&(encode_sprite_input){frames, 2, .full_color = true});
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.full_color = true;
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_set_settings(writer, &settings);
    pack_writer_add(writer, "SPRITE_A", 0, PH_CHUNK_SPRITE, sprite);
    fuzz_seed_bytes(pack_writer_bytes(writer, NULL));
}

void fuzz_seeds(void) {
    seed_full_color();
    static const uint8_t slots[] = {1, 0, 2, 3, 4, 5}, alpha[] = {255, 0, 128, 255, 255, 255};
    const ph_shape shape = PH_BOX_SHAPE(0, 0, 2, 2);
    const encode_frame frames[] = {{.width = 3,
                                    .height = 2,
                                    .slots = slots,
                                    .alpha = alpha,
                                    .shapes = &shape,
                                    .shape_count = 1},
                                   {.width = 2, .height = 2, .slots = slots + 2}};
    const encode_glyph glyph = {
        .character = 'A', .width = 2, .height = 3, .ink = slots, .advance = 3};
    g_autoptr(GBytes) sprite = encode_sprite(&(encode_sprite_input){frames, .frame_count = 2});
    g_autoptr(GBytes) plain = encode_font(&(encode_font_input){&glyph, 1, .line_height = 4});
    g_autoptr(GBytes) colored =
        encode_font(&(encode_font_input){&glyph, 1, 4, .sprite = ph_id_of("SPRITE_A")});
    const encode_pair pair = {'A', 'A', -1};
    g_autoptr(GBytes) smooth = encode_font(
        &(encode_font_input){&glyph, 1, 4, .pairs = &pair, .pair_count = 1, .is_smooth = true});
    g_autoptr(message_catalog) texts = messages_new("en");
    messages_read_spreadsheet(texts, "a.csv", "text,en\nA,AA\n%s ?%s,%2$s %1$s", NULL);
    g_autoptr(GBytes) language = messages_encode(texts, 0);
    ph_palette palette = encode_palette_start();
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_add(writer, "SPRITE_A", 0, PH_CHUNK_SPRITE, sprite);
    pack_writer_add(writer, "FONT_A", 0, PH_CHUNK_FONT, plain);
    pack_writer_add(writer, "FONT_B", 0, PH_CHUNK_FONT, colored);
    pack_writer_add(writer, "FONT_C", 0, PH_CHUNK_FONT, smooth);
    pack_writer_add(writer, PH_LANGUAGES_NAME, 0, PH_CHUNK_LANGUAGE, language);
    fuzz_seed_bytes(pack_writer_bytes(writer, NULL));
    pack_writer_add_copy(writer, PH_PALETTE_NAME, PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                         sizeof palette);
    fuzz_seed_bytes(pack_writer_bytes(writer, NULL));
}

static void seal(uint8_t *bytes, size_t size) {
    ph_pack_header *header = (ph_pack_header *)bytes;
    if (size < sizeof *header) return;
    ph_chunk *chunks = (ph_chunk *)(header + 1);
    uint64_t directory = (uint64_t)header->chunk_count * sizeof *chunks + header->names_size;
    if (sizeof *header + directory > size) return;
    for (ph_chunk *chunk = chunks; chunk < chunks + header->chunk_count; chunk++)
        if ((uint64_t)chunk->offset + chunk->size <= size)
            chunk->checksum = ph_hash_bytes(PH_HASH_START, bytes + chunk->offset, chunk->size);
    header->checksum = ph_hash_bytes(PH_HASH_START, chunks, directory);
}

static void draw(const ph_chunk *chunk) {
    if (chunk->type == PH_CHUNK_FONT && chunk->part == 0)
        ph_text_draw_styled(1, 1, &(ph_text_style){.font = chunk->id, .wrap = 9, .outline = PH_RED},
                            "A ?A");
    if (!ph_sprite_find(chunk->id)) return;
    for (int frame = 0; frame < MIN(ph_sprite_frame_count(chunk->id), 4); frame++) {
        ph_sprite_draw(chunk->id, frame, 1, 1);
        ph_sprite_draw_styled(chunk->id, frame, 15, 7, &(ph_sprite_style){.flip_x = true});
        ph_sprite_draw_styled(chunk->id, frame, 8, 4, &(ph_sprite_style){.angle = 5000});
        ph_sprite_draw_styled(chunk->id, frame, 3, 3, &(ph_sprite_style){.blend = PH_BLEND_ADD});
        ph_sprite_draw_window(chunk->id, frame, (ph_rect){0, 0, 12, 6});
    }
}

static void use(const uint8_t *bytes, size_t size) {
    ph_hosted_set_pack(bytes, size);
    ph_pack pack;
    if (!ph_pack_open(&pack, NULL, NULL)) return;
    ph_settings settings;
    ph_pack_settings(&pack, &settings);
    bool drawable = ph_gfx_start(&pack, 16, 8);
    for (const ph_chunk *chunk = pack.chunks; chunk < pack.chunks + pack.header.chunk_count;
         chunk++) {
        if (ph_pack_find(&pack, chunk->id, chunk->part) != chunk) abort();
        ph_pack_load(&pack, chunk, NULL);
        if (drawable) draw(chunk);
    }
    ph_pack_close(&pack);
}

static void ignore(ph_log_level level G_GNUC_UNUSED, const char *line G_GNUC_UNUSED) {}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ph_hosted_listen(ignore);
    uint8_t *sealed = g_memdup2(data, size);
    seal(sealed, size);
    use(data, size);
    use(sealed, size);
    g_free(sealed);
    ph_release_all();
    return 0;
}
