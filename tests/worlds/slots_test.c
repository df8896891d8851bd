/* Saving the whole world. */
#include "ground.h"
#include "save/save.h"
#include "world/registry.h"
#include "world/world.h"

#include <string.h>

enum { GUARDS = 1 };

PH_FIELDS(game, (int32_t, score));
PH_FIELDS(guard, (ph_fix, coins, PH_WAS(gold)), (int32_t, mood), (int16_t, laps));

static int starts;

static void count_start(ph_actor *self) {
    (void)self;
    starts++;
}

static void patrol(ph_actor *self) {
    PH_SCRIPT(self) for (;; PH_STATE(self, guard)->laps++) {
        self->vel.x = ph_random_range(-PH_ONE, PH_ONE);
        PH_WAIT(self, 7);
    }
}

#define GUARD .group = GUARDS, .mask = GUARDS, .shapes = PH_SHAPES(PH_BOX_SHAPE(-9, -9, 18, 18))
PH_KIND(guard, GUARD, .start = count_start, .script = patrol);
PH_SCENE(play, .start = NULL);
PH_SCENE(title, .start = NULL);
PH_GAME(.first = &play_scene);

/* The saves outlive the run here, as they do on a player's disk. */
static GBytes *take_saves(void) {
    return g_bytes_new(ph_world.run.saved.items, (size_t)ph_world.run.saved.count);
}

static void put_saves(GBytes *saves) {
    ph_bytes_add(&ph_world.run.saved, g_bytes_get_data(saves, NULL), g_bytes_get_size(saves));
    assert_true(ph_saves_restored());
}

TEST(a_loaded_world_plays_on_as_the_saved_one_did) {
    GROUND("..#", "...");
    assert_false(ph_world_saved("slot") || ph_world_load("slot"));
    for (int i = 0; i < 5; i++) ph_spawn(&guard_kind, cell(1, 1));
    PH_GAME_STATE()->score = 12;
    ground_run(9);
    ph_world_save("slot");
    ground_run(41);
    uint32_t hash = ph_simulation_hash();
    g_autoptr(GBytes) saves = take_saves();

    ph_simulation_start(99, NULL);
    put_saves(saves);
    ph_scene_go(&title_scene);
    ground_run(1);
    starts = 0;
    assert_true(ph_world_load("slot"));
    ground_run(41);
    assert_int_equal(ph_simulation_hash(), hash);
    assert_true(starts == 0 && PH_GAME_STATE()->score == 12 && ph_solid_at(cell(2, 0)));
}

TEST(a_slot_leaves_out_the_other_saves_and_the_way_to_the_title) {
    GROUND("...");
    int32_t best = 1, size = 0;
    for (int i = 0; i < 4; i++) {
        ph_world_save(i % 2 ? "one" : "two");
        ground_run(1);
        if (i == 1) size = (int32_t)ph_saves()->size;
    }
    assert_int_equal(ph_saves()->size, size);
    ph_scene_fade(&title_scene, ph_ticks(3));
    ph_world_save("one");
    ground_run(9);
    PH_SAVE("best", int32_t, &(int32_t){7});
    ph_world_load("one");
    ground_run(9);
    assert_true(ph_scene_current() == &play_scene && PH_LOAD("best", int32_t, &best) && best == 7);
    ph_save_erase("one");
    assert_true(!ph_world_saved("one") && ph_world_saved("two") && !ph_world_saved("best"));
}

PH_FIELDS(old_guard, (int32_t, laps), (char, name, 9), (int32_t, gold));

static void old_patrol(ph_actor *self) {
    PH_SCRIPT(self) for (;;) PH_WAIT(self, 2);
}

static const ph_kind old_guard_kind = {"guard", PH_TYPE(old_guard), GUARD, .script = old_patrol};
static const ph_kind bat_kind = {"bat", GUARD};

static void write_map(int columns, const char *cells) {
    ground_write(4, "");
    g_autofree char *map = g_strdup_printf(
        "<map orientation='orthogonal' width='%d' height='2' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='ground.tsx'/><layer name='main' width='%d' height='2'>"
        "<data encoding='csv'>%s</data></layer>"
        "<objectgroup><object id='7' type='guard'/></objectgroup></map>",
        columns, columns, cells);
    sandbox_text("assets/cave.tmx", map);
}

static GBytes *saves_of_an_older_game(void) {
    ph_registration *kinds = ph_registry.kinds;
    ph_registry.kinds = &(ph_registration){&bat_kind, &(ph_registration){&old_guard_kind, NULL}};
    write_map(2, "1,1,1,2");
    ground_start();
    ph_level_open(ph_level_named("cave"));
    ground_run(1);
    assert_string_equal(log_captured(), "");
    ph_level_tile_set("main", cell(0, 1), ph_tile_of_class("solid"));
    ph_level_tile_set("main", cell(1, 1), PH_NO_TILE);
    ph_spawn(&bat_kind, ph_first(NULL)->pos);
    *PH_STATE(ph_first(&old_guard_kind), old_guard) = (old_guard){3, "Bo", 40};
    ph_world_save("slot");
    ground_run(1);
    ph_registry.kinds = kinds;
    return take_saves();
}

TEST(a_world_loads_after_fields_kinds_scripts_and_the_map_have_changed) {
    g_autoptr(GBytes) saves = saves_of_an_older_game();
    write_map(3, "4,3,1,1,2,2");
    ground_start();
    put_saves(saves);
    assert_true(ph_world_load("slot"));
    ground_run(1);
    assert_int_equal(ph_count(NULL), 1);
    assert_int_equal(ph_world.level.objects[0].spawned, ph_first(NULL)->handle);
    guard *loaded = PH_STATE(ph_first(&guard_kind), guard);
    assert_true(loaded->coins == PH_FIX(40) && loaded->laps == 3 && loaded->mood == 0);
    assert_true(ph_solid_at(cell(0, 1)) && !ph_solid_at(cell(1, 1)) && ph_solid_at(cell(2, 1)));
    ground_run(14);
    assert_int_equal(loaded->laps, 4);
    assert_string_equal(log_captured(), "");

    ground_write(4, "");
    ground_start();
    put_saves(saves);
    assert_false(ph_world_load("slot"));
}

TEST(a_slot_that_has_been_tampered_with_leaves_the_game_as_it_was) {
    GROUND("...");
    ph_world.scene.age = -5;
    ph_world_save("slot");
    ground_run(1);
    ph_world.scene.age = 50;
    ph_spawn(&guard_kind, cell(0, 0));
    log_capture();
    assert_true(ph_world_load("slot"));
    ground_run(2);
    assert_logged("\"slot\" cannot be loaded");
    assert_true(ph_scene_age() == 52 && ph_count(NULL) == 1 && ph_world_saved("slot"));
}
