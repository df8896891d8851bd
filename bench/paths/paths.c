/* Shortest paths beside a plain A*, which is faster than libtcod's, and a crowd that chases two
 * players. With PATH_MAPS set to a folder of Moving AI maps, each of those gets a row too. */
#include "paths.h"
#include "bench.h"
#include "packer/packer.h"
#include "platform/hosted/hosted.h"

#include <math.h>

enum { JOURNEYS = 100, CHASERS = 5000, TICKS = 60, PLAYERS = 1 << 8, CROWD = 1 << 9 };

static void open_map(const grid_map *map) {
    static packed_game *game;
    if (!game) game = packer_run(&(packer_request){.folder = PATHS_BENCH_GAME});
    if (!game->pack) ph_fail("%s", (char *)game->mistakes->pdata[0]);
    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    ph_simulation_start(1, NULL);
    grid_map_open(map, ph_id_of("TILESET_DUNGEON"));
}

static ph_point open_cell(const grid_map *map, ph_stream *random) {
    for (;;) {
        int cell = ph_stream_range(random, 0, map->width * map->height - 1);
        if (map->open[cell]) return (ph_point){cell % map->width, cell / map->width};
    }
}

typedef struct race {
    a_star *peer;
    journey trips[JOURNEYS];
    double lengths[2][JOURNEYS];
} race;

static void find_with_phosphor(void *context) {
    race *self = context;
    for (int i = 0; i < JOURNEYS; i++) self->lengths[0][i] = journey_length(&self->trips[i]);
}

static void find_with_a_star(void *context) {
    race *self = context;
    for (int i = 0; i < JOURNEYS; i++)
        self->lengths[1][i] = a_star_length(self->peer, &self->trips[i]);
}

/* Spread over the map's own journeys, or else between any two cells that are joined. */
static void choose_journeys(race *self, const grid_map *map) {
    ph_stream random = ph_stream_from(9);
    for (guint i = 0; i < JOURNEYS; i++) {
        journey *trip = &self->trips[i];
        if (map->journeys->len)
            *trip = g_array_index(map->journeys, journey, i * map->journeys->len / JOURNEYS);
        while (!map->journeys->len && trip->length <= 0) {
            trip->from = open_cell(map, &random);
            trip->to = open_cell(map, &random);
            trip->length = journey_length(trip);
        }
    }
}

/* The times of several rows, multiplied. */
typedef struct product {
    double ours, theirs;
    int rows;
} product;

/* Frees the map. `all` may be NULL. */
static void measure_paths(const char *name, double goal, grid_map *made, product *all) {
    g_autoptr(grid_map) map = made;
    if (!map || !bench_wanted(name)) return;
    open_map(map);
    race self = {.peer = a_star_new(map)};
    choose_journeys(&self, map);
    bench_contender both[] = {{"Phosphor", find_with_phosphor, &self},
                              {"plain A*", find_with_a_star, &self}};
    bench_row row = {name, goal, JOURNEYS, .rounds = 3, .item = "path"};
    double peer = bench_measure(row, both, PH_COUNT(both));
    for (int i = 0; i < JOURNEYS; i++)
        if (fabs(self.lengths[0][i] - self.lengths[1][i]) > 1e-4 * self.lengths[1][i])
            bench_disagree(name, "plain A*");
    a_star_free(self.peer);
    if (all && peer > 0)
        *all = (product){all->ours * bench_time(&row, both), all->theirs * peer, all->rows + 1};
}

static void report_mean(const char *name, product all) {
    if (all.rows > 1)
        bench_report((bench_row){name, 25, .item = "path"}, pow(all.ours, 1.0 / all.rows),
                     "plain A*", pow(all.theirs, 1.0 / all.rows), 0);
}

static void measure_folder(const char *folder) {
    g_autoptr(GDir) files = folder ? g_dir_open(folder, 0, NULL) : NULL;
    product all = {1, 1, 0};
    for (const char *file; files && (file = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_autofree char *name = g_strconcat("paths, ", file, NULL);
        double goal = g_str_has_prefix(file, "arena")    ? 3
                      : g_str_has_prefix(file, "random") ? 2.5
                                                         : 15;
        measure_paths(name, goal, grid_map_read(path), goal > 3 ? &all : NULL);
    }
    report_mean("paths, mean of the game, room and maze maps", all);
}

/* The crowd */

PH_FIELDS(runner, (ph_vec2, goal));

static void run_about(ph_actor *self) {
    ph_vec2 *goal = &PH_STATE(self, runner)->goal;
    while (ph_vec_equal(self->vel, (ph_vec2){0, 0})) {
        for (int axis = 0; axis < 2; axis++)
            *(axis ? &goal->y : &goal->x) = ph_random_range(0, ph_level_size().x);
        self->vel = ph_seek(self, *goal, PH_FIX(2));
    }
    self->vel = ph_seek(self, *goal, PH_FIX(2));
}

static void chase(ph_actor *self) {
    self->vel = ph_chase(self, PLAYERS, PH_ONE);
}

#define BOX PH_BOX_SHAPE(-5, -5, 10, 10)
PH_KIND(runner, .group = PLAYERS, .tick = run_about, .body = {.box = BOX});
PH_KIND(chaser, .group = CROWD, .mask = PLAYERS, .tick = chase, .body = {.box = BOX});
PH_KIND(jostler, .group = CROWD, .mask = PLAYERS, .tick = chase,
        .body = {.box = BOX, .keep_from = CROWD});

static void run_ticks(void *unused) {
    (void)unused;
    for (int i = 0; i < TICKS; i++) ph_simulation_tick((ph_input){0});
}

static void measure_crowd(const char *name, const ph_kind *kind) {
    if (!bench_wanted(name)) return;
    g_autoptr(grid_map) map = map_of_rooms(256);
    open_map(map);
    ph_stream random = ph_stream_from(5);
    for (int i = 0; i < CHASERS + 2; i++)
        ph_spawn(i < 2 ? &runner_kind : kind, ph_cell_center(open_cell(map, &random)));
    bench_measure((bench_row){name, 1, TICKS, .rounds = 8, .item = "tick", .budget = {"2 ms", 2e6}},
                  &(bench_contender){"Phosphor", run_ticks, NULL}, 1);
    int moving = 0;
    PH_EACH (one, kind) moving += one->vel.x || one->vel.y;
    if (moving < CHASERS * 9 / 10) bench_disagree(name, "Phosphor");
}

BENCH_SUITE(paths) {
    product all = {1, 1, 0};
    measure_paths("paths, caves", 15, map_of_caves(), &all);
    measure_paths("paths, rooms", 15, map_of_rooms(512), &all);
    measure_paths("paths, maze", 15, map_of_a_maze(), &all);
    report_mean("paths, mean of caves, rooms and maze", all);
    measure_paths("paths, arena", 3, map_of_an_arena(), NULL);
    measure_paths("paths, noise", 2.5, map_of_noise(), NULL);
    measure_folder(g_getenv("PATH_MAPS"));
    measure_crowd("paths, 5,000 chasing two players", &chaser_kind);
    measure_crowd("paths, 5,000 chasing and keeping apart", &jostler_kind);
}
