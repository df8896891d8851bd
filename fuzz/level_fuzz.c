/* An input is a level's chunk. Whatever loads is opened, played, changed and drawn. */
#include "encode/encode.h"
#include "fuzz.h"
#include "gfx/gfx.h"
#include "platform/hosted/hosted.h"
#include "runtime/render.h"
#include "runtime/tick.h"
#include "tiled_sample.h"
#include "world/level.h"
#include "world/snapshot.h"
#include "writer/writer.h"

#include <phosphor.h>

enum { LARGEST_INPUT = 16384 };

PH_FIELDS(hero, (ph_object_id, route), (ph_vec2, push), (ph_color, coat), (ph_sprite_id, hat),
          (char, words, 4));
PH_KIND(hero, .body = {.box = PH_BOX_SHAPE(0, 0, 1, 1), .gravity = PH_ONE});
PH_SCENE(play, .sort_by_y = true);

void fuzz_seeds(void) {
    for (int i = 0; i < 3; i++) {
        g_autoptr(tiled_node) map = sample_map(i == 1);
        if (i == 2) tiled_set(map, "orientation", "isometric");
        g_autoptr(compiled_level) level = sample_compile(map);
        fuzz_seed_bytes(g_bytes_ref(level->chunk));
    }
}

static GBytes *pack_with(const void *chunk, size_t size) {
    static const uint8_t slots[] = {1, 0, 2, 3};
    encode_frame frame = {.width = 2, .height = 2, .slots = slots};
    g_autoptr(GBytes) art = encode_sprite(&(encode_sprite_input){&frame, .frame_count = 1});
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_add_copy(writer, "LEVEL_A", 0, PH_CHUNK_LEVEL, chunk, size);
    pack_writer_add(writer, "LEVEL_A", PH_LEVEL_FIRST_ART, PH_CHUNK_SPRITE, art);
    pack_writer_add(writer, "LEVEL_A", PH_LEVEL_FIRST_ART + 1, PH_CHUNK_SPRITE, art);
    return pack_writer_bytes(writer, NULL);
}

/* The engine keeps what it reserves, so it starts once, and each input takes the pack's place. */
static void use_pack(const void *chunk, size_t size) {
    static GBytes *bytes;
    static ph_pack pack;
    static uint8_t directory[4096];
    if (pack.file) ph_pack_close(&pack);
    bool started = bytes != NULL;
    g_bytes_unref(bytes);
    bytes = pack_with(chunk, size);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ph_arena arena = ph_arena_over(directory, sizeof directory);
    if (!ph_pack_open(&pack, NULL, &arena) ||
        (!started && !(ph_gfx_start(&pack, 16, 8) && ph_world_start(&pack))))
        g_error("the engine does not start");
}

static void ignore(ph_log_level level G_GNUC_UNUSED, const char *line G_GNUC_UNUSED) {}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const uint8_t largest[LARGEST_INPUT];
    static bool started;
    if (size > LARGEST_INPUT) return 0;
    ph_hosted_listen(ignore);
    if (!started) use_pack(largest, sizeof largest);
    started = true;
    ph_level_undo_changes();
    use_pack(data, size);
    if (!ph_level_load(ph_id_of("LEVEL_A"))) return 0;
    ph_level_load(0);
    ph_begin(1, "a");
    for (int tick = 0; tick < 3; tick++) {
        ph_vec2 at = ph_path_at(2, tick * PH_FIX(3));
        ph_camera_move_to(ph_cell_center(ph_cell_at(at)));
        ph_level_tile_set("main", at, ph_tile_of_class("door"));
        ph_tile_int(ph_level_tile_at(NULL, at), "heat", ph_level_int("title", 0));
        ph_level_touches("door", at, ph_vec(4, 4));
        ph_tick(&(ph_inputs){0});
        ph_render(PH_ONE / 2);
    }
    return 0;
}
