#include "pack/pack.h"
#include "support/check.h"
#include "writer/writer.h"

#include <string.h>

static GBytes *two_assets(bool reversed) {
    static const struct {
        const char *spelling, *text;
        uint32_t part;
    } chunks[] = {{"SPRITE_SHIP", "hull", 0}, {"MUSIC_THEME", "intro", 0}, {"MUSIC_THEME", "", 1}};
    g_autoptr(pack_writer) writer = pack_writer_new();
    for (int step = 0; step < PH_COUNT(chunks); step++) {
        int i = reversed ? PH_COUNT(chunks) - 1 - step : step;
        pack_writer_add_copy(writer, chunks[i].spelling, chunks[i].part, PH_CHUNK_STREAM,
                             chunks[i].text, strlen(chunks[i].text));
    }
    return pack_writer_bytes(writer, NULL);
}

/* Whether the engine opens the pack and reads every chunk of it. */
static bool reads_whole(const void *bytes, size_t size) {
    uint8_t memory[2048];
    ph_arena arena = ph_arena_over(memory, sizeof memory);
    ph_pack pack;
    ph_hosted_set_pack(bytes, size);
    bool whole = ph_pack_open(&pack, NULL, &arena);
    for (uint32_t i = 0; whole && i < pack.header.chunk_count; i++)
        whole = ph_pack_load(&pack, &pack.chunks[i], &arena);
    ph_pack_close(&pack);
    return whole;
}

TEST(the_engine_reads_back_what_was_added) {
    g_autoptr(GBytes) bytes = two_assets(false);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ph_pack pack;
    assert_true(ph_pack_open(&pack, NULL, NULL));
    const ph_chunk *intro = ph_pack_find(&pack, ph_id_of("MUSIC_THEME"), 0);
    assert_string_equal(ph_pack_name(&pack, intro), "MUSIC_THEME");
    assert_memory_equal(ph_pack_load(&pack, intro, NULL), "intro", 5);
    assert_int_equal(ph_pack_find(&pack, ph_id_of("MUSIC_THEME"), 1)->size, 0);
    assert_null(ph_pack_find(&pack, ph_id_of("MUSIC_THEME"), 2));
    ph_settings settings;
    assert_true(ph_pack_settings(&pack, &settings));
    assert_int_equal(settings.width, 320);
    ph_pack_close(&pack);
}

TEST(the_order_of_adding_leaves_no_trace) {
    g_autoptr(GBytes) forward = two_assets(false);
    g_autoptr(GBytes) backward = two_assets(true);
    assert_true(g_bytes_equal(forward, backward));
}

TEST(every_changed_byte_and_every_cut_is_noticed) {
    size_t size = 0;
    g_autofree uint8_t *bytes = g_bytes_unref_to_data(two_assets(false), &size);
    log_capture();
    assert_true(reads_whole(bytes, size));
    for (size_t i = 0; i < size; i++) {
        assert_false(reads_whole(bytes, i));
        bytes[i] ^= 0xff;
        assert_false(reads_whole(bytes, size));
        bytes[i] ^= 0xff;
    }
    assert_logged("this is not a pack");
}

TEST(two_chunks_with_one_id_are_refused) {
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_add_copy(writer, "SPRITE_SHIP", 0, PH_CHUNK_SPRITE, "a", 1);
    pack_writer_add_copy(writer, "sprite ship", 0, PH_CHUNK_SPRITE, "b", 1);
    g_autoptr(GError) error = NULL;
    assert_null(pack_writer_bytes(writer, &error));
    assert_contains(error->message, "has the same id");
}
