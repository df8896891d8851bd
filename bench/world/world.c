/* A game of its own, through the calls that games and their tests make. No peer has all of these
 * parts, so whole frames are set against the time that a frame may take. */
#include "bench.h"
#include "encode/encode.h"
#include "platform/hosted/hosted.h"
#include "runtime/game.h"
#include "runtime/render.h"
#include "runtime/tick.h"
#include "world/prediction.h"
#include "writer/writer.h"

#include <math.h>
#include <phosphor.h>
#include <string.h>

enum { SIDE = 8, LOOKS = 4, WIDTH = 1920, HEIGHT = 1080, MOTES = 1, WARM_UP_TICKS = 4 };

/* Square pixels for each actor: 100 on a 320x200 screen, as when finding pairs. */
enum { USUAL_AREA = 640 };

PH_FIELDS(mote, (int32_t, touches));
PH_FIELDS(field, (ph_vec2, size));

static void wander(ph_actor *self) {
    PH_SCRIPT(self) for (;;) {
        self->vel = ph_vec_polar((ph_angle)ph_stream_next(ph_play_stream()), PH_ONE);
        PH_WAIT(self, ph_stream_range(ph_play_stream(), 30, 90));
    }
}

static void bounce(ph_actor *self) {
    ph_vec2 size = PH_SCENE_STATE(field)->size;
    if (self->pos.x < 0 || self->pos.x > size.x) self->vel.x = -ph_sign(self->pos.x) * PH_ONE;
    if (self->pos.y < 0 || self->pos.y > size.y) self->vel.y = -ph_sign(self->pos.y) * PH_ONE;
}

static void count_touch(ph_actor *self, ph_actor *other) {
    (void)other;
    PH_STATE(self, mote)->touches++;
}

PH_KIND(mote, .group = MOTES, .mask = MOTES, .script = wander, .tick = bounce,
        .enter = count_touch);
PH_SCENE(field, .background = PH_NAVY);
PH_GAME(.first = &field_scene);

static GBytes *ring(void) {
    uint8_t slots[LOOKS][SIDE * SIDE];
    encode_frame frames[LOOKS];
    for (int look = 0; look < LOOKS; look++) {
        for (int i = 0; i < SIDE * SIDE; i++)
            slots[look][i] = (uint8_t)(hypot(i % SIDE - 3.5, floor((double)i / SIDE) - 3.5) < 4
                                           ? 1 + (i + look) % 15
                                           : 0);
        frames[look] = (encode_frame){.width = SIDE, .height = SIDE, .slots = slots[look]};
    }
    return encode_sprite(&(encode_sprite_input){.frames = frames, .frame_count = LOOKS});
}

/* Memory is left for the end of the suite's process to free. */
static void start(ph_point screen) {
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.width = screen.x;
    settings.height = screen.y;
    g_autoptr(pack_writer) writer = pack_writer_new();
    g_autoptr(GBytes) sprite = ring();
    pack_writer_add(writer, "SPRITE_RING", 0, PH_CHUNK_SPRITE, sprite);
    pack_writer_set_settings(writer, &settings);
    static GBytes *pack;
    ph_pack_close(&ph_running.pack);
    g_bytes_unref(pack);
    pack = pack_writer_bytes(writer, NULL);
    ph_hosted_set_pack(g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    ph_simulation_start(1, NULL);
}

/* The screen shows the top left of the field. */
static void start_with_motes(int count, ph_point area) {
    start((ph_point){ph_min(area.x, WIDTH), ph_min(area.y, HEIGHT)});
    ph_vec2 size = PH_SCENE_STATE(field)->size = ph_vec(area.x, area.y);
    ph_stream stream = ph_stream_from(3);
    for (int i = 0; i < count; i++) {
        ph_fix x = ph_stream_range(&stream, 0, size.x);
        ph_actor *one = ph_spawn(&mote_kind, ph_vec_fix(x, ph_stream_range(&stream, 0, size.y)));
        one->anim = ph_anim_of(ph_id_of("SPRITE_RING"));
        for (int ticks = ph_stream_range(&stream, 0, 5); ticks > 0; ticks--)
            ph_anim_advance(&one->anim);
    }
    for (int i = 0; i < WARM_UP_TICKS; i++) ph_simulation_tick((ph_input){0});
}

static ph_point usual_field(int count) {
    int height = (int)sqrt((double)count * USUAL_AREA * 200 / 320);
    return (ph_point){height * 320 / 200, height};
}

typedef struct batch {
    int frames, particles;
} batch;

/* ph_simulation_draw would add a hash of the screen, which no player waits for. */
static void run_frames(void *context) {
    const batch *work = context;
    for (int i = 0; i < work->frames; i++) {
        if (ph_particle_count() < work->particles)
            ph_burst(ph_vec(160, 100),
                     &(ph_burst_def){.count = work->particles - ph_particle_count(),
                                     .life = 60,
                                     .speed = PH_FIX(2),
                                     .gravity = PH_FIX(0.02),
                                     .drag = PH_FIX(0.01),
                                     .colors = {PH_WHITE, PH_RED, PH_BLUE}});
        ph_simulation_tick((ph_input){0});
        ph_render(PH_ONE / 2);
    }
}

static void measure_frames(const char *name, double goal, batch work) {
    bench_measure((bench_row){name, goal, work.frames, .item = "frame", .budget = BENCH_FRAME},
                  &(bench_contender){"Phosphor", run_frames, &work}, 1);
}

static void measure_actors(const char *name, double goal, int count, ph_point area) {
    if (!bench_wanted(name)) return;
    start_with_motes(count, area);
    measure_frames(name, goal, (batch){.frames = ph_max(20000 / count, 1)});
    int64_t touches = 0;
    PH_EACH (one, &mote_kind) touches += PH_STATE(one, mote)->touches;
    if (ph_count(&mote_kind) != count || touches == 0) bench_disagree(name, "Phosphor");
}

static void measure_particles(const char *name, double goal, int count) {
    if (!bench_wanted(name)) return;
    start((ph_point){320, 200});
    batch work = {60, count};
    run_frames(&work);
    work.frames = ph_max(100000 / count, 1);
    measure_frames(name, goal, work);
}

typedef struct snapshots {
    int repeats;
    size_t size;
    uint8_t *taken, *other;
} snapshots;

static void take_and_restore(void *context) {
    const snapshots *work = context;
    for (int i = 0; i < work->repeats; i++)
        ph_snapshot_restore(work->taken, ph_snapshot_take(work->taken));
}

static void copy_there_and_back(void *context) {
    const snapshots *work = context;
    for (int i = 0; i < work->repeats; i++) {
        memcpy(work->other, work->taken, work->size);
        memcpy(work->taken, work->other, work->size);
    }
}

static void measure_snapshots(const char *name, double goal, int count) {
    if (!bench_wanted(name)) return;
    start_with_motes(count, usual_field(count));
    size_t size = ph_snapshot_size();
    snapshots work = {ph_max(100000 / count, 1), size, g_malloc0(size), g_malloc0(size)};
    uint32_t hash = ph_simulation_hash();
    bench_measure((bench_row){name, goal, work.repeats, .item = "snapshot", .budget = BENCH_FRAME,
                              .copy = {"", copy_there_and_back, &work}},
                  &(bench_contender){"Phosphor", take_and_restore, &work}, 1);
    if (ph_simulation_hash() != hash) bench_disagree(name, "Phosphor");
    g_free(work.taken);
    g_free(work.other);
}

enum { ROLLED_BACK = 8 };

/* As online play does it: back to the snapshot, one confirmed tick and its hash, a new snapshot,
 * and the other ticks as predictions. */
static void roll_back(void *unused) {
    (void)unused;
    ph_prediction_undo();
    ph_tick(&(ph_inputs){0});
    ph_simulation_hash();
    ph_prediction_begin();
    for (int i = 1; i < ROLLED_BACK; i++) ph_tick(&(ph_inputs){0});
}

static void measure_rollback(const char *name, int count) {
    if (!bench_wanted(name)) return;
    start_with_motes(count, usual_field(count));
    ph_prediction_begin();
    bench_measure(
        (bench_row){name, 1, 1, .warm = true, .item = "rollback", .budget = {"2 ms", 2e6}},
        &(bench_contender){"Phosphor", roll_back, NULL}, 1);
    uint32_t hash = ph_simulation_hash();
    int32_t ticks = ph_scene_age() - WARM_UP_TICKS;
    start_with_motes(count, usual_field(count));
    for (int i = 0; i < ticks; i++) ph_simulation_tick((ph_input){0});
    if (ph_simulation_hash() != hash) bench_disagree(name, "Phosphor");
}

enum { PAGES = 20 };

static void lay_out_pages(void *text) {
    ph_text_style style = {.wrap = ph_screen_width(), .align = PH_ALIGN_CENTER, .shadow = PH_BLACK};
    for (int i = 0; i < PAGES; i++) {
        int height = ph_text_measure(&style, "%s", (char *)text).height;
        ph_text_draw_styled(style.wrap / 2, (ph_screen_height() - height) / 2, &style, "%s",
                            (char *)text);
    }
}

static void measure_text(const char *name, double goal, size_t length, ph_point screen) {
    if (!bench_wanted(name)) return;
    start(screen);
    g_autofree char *text = g_malloc0(length + 1);
    ph_stream stream = ph_stream_from(4);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(ph_stream_range(&stream, 0, 5) ? ph_stream_range(&stream, 'a', 'z') : ' ');
    bench_measure((bench_row){name, goal, PAGES, .item = "page", .budget = BENCH_FRAME},
                  &(bench_contender){"Phosphor", lay_out_pages, text}, 1);
}

BENCH_SUITE(world) {
    measure_actors("actors, 100", 500, 100, usual_field(100));
    measure_actors("actors, 1,000", 50, 1000, usual_field(1000));
    measure_actors("actors, 10,000", 5, 10000, usual_field(10000));
    measure_actors("actors, 50,000", 1, 50000, usual_field(50000));
    measure_actors("actors, 100,000", 0.5, 100000, usual_field(100000));
    measure_actors("actors, 50,000 on one 1920x1080 screen", 1, 50000, (ph_point){WIDTH, HEIGHT});
    measure_particles("particles, 1,000", 500, 1000);
    measure_particles("particles, 100,000", 5, 100000);
    measure_snapshots("snapshot and restore, 1,000 actors", 500, 1000);
    measure_snapshots("snapshot and restore, 100,000 actors", 2, 100000);
    measure_rollback("rollback, 8 ticks of 2,000 colliding actors", 2000);
    measure_text("wrapped text, 1,000 letters", 500, 1000, (ph_point){320, 200});
    measure_text("wrapped text, 10,000 letters", 50, 10000, (ph_point){1280, 720});
}
