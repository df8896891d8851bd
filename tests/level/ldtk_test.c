/* LDtk projects and Tiled's worlds, from their files to the screen. */
#include "ldtk_sample.h"
#include "packer/packer.h"
#include "playing.h"

PH_LIST(numbers, int32_t, 3);
PH_FIELDS(guard, (int32_t, life), (ph_fix, speed), (bool, awake), (char, word, 8), (int32_t, mood),
          (ph_color, coat), (ph_vec2, home), (ph_object_id, patrol), (ph_vec2, stops, 2),
          (numbers, codes), (ph_handle, boss), (int32_t, icon));
PH_KIND(guard, .tick = NULL);
PH_FIELDS(door, (ph_object_id, to), (ph_level_id, to_level));
PH_KIND(door, .tick = NULL);
PH_KIND(hero, .tick = NULL);
PH_SCENE(play, .start = NULL);

static void write_json(const char *name, const char *text) {
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    sandbox_text(name, json);
}

static void start_with(int width, int height, const char *project, const char *description) {
    playing_prepare();
    write_json("assets/w.ldtk", project);
    if (description) sandbox_text("assets/w.ini", description);
    playing_open(width, height, "a");
}

static void start(int width, int height, const char *project) {
    start_with(width, height, project, NULL);
}

/* What `phosphor check` would say of the sandbox, or of one file of it. */
static void assert_refused(const char *focus, const char *words) {
    g_autofree char *path = focus ? g_strdup(sandbox_path(focus)) : NULL;
    g_autofree char *folder = g_strdup(sandbox_path(""));
    g_autoptr(packed_game) game = packer_run(&(packer_request){.folder = folder, .focus = path});
    assert_contains(game->mistakes->len ? game->mistakes->pdata[0] : "", words);
}

TEST(tiles_are_flipped_stacked_and_placed_off_the_grid) {
    start(6, 2,
          LDTK_ONE(6, 2, "",
                   LDTK_TILES("", LDTK_TILE(0, 0, 0, 0, "'f':1,") "," LDTK_TILE(
                                      2, 0, 0, 0, "'f':2,") "," LDTK_TILE(4, 0, 0, 0, "'f':3,"))));
    assert_screen("GRBWWB/WBRGGR/");
    start(6, 2,
          LDTK_ONE(6, 2, "",
                   LDTK_TILES("", LDTK_TILE(0, 0, 1, 2, "") "," LDTK_TILE(
                                      0, 0, 3, 6, "") "," LDTK_TILE(3, -1, 0, 0, ""))));
    assert_screen("MY.BW./YM..../");
}

TEST(the_first_layer_is_in_front_and_each_has_its_offset_opacity_and_visibility) {
    start(
        6, 2,
        LDTK_ONE(
            6, 2, "'__bgColor':'#000000',",
            LDTK_TILES("'visible':false,", LDTK_TILE(0, 0, 0, 0, "")) "," LDTK_TILES(
                "'__pxTotalOffsetX':1,",
                LDTK_TILE(0, 0, 2, 4,
                          "")) "," LDTK_TILES("'__opacity':0.5,",
                                              LDTK_TILE(4, 0, 1, 2,
                                                        "")) "," LDTK_TILES("", LDTK_TILE(0, 0, 1,
                                                                                          2, ""))));
    assert_screen("YCC.yy/YCC.yy/");
}

TEST(parallax_lines_up_in_the_middle_of_the_level) {
    start(2, 2,
          LDTK_ONE(6, 2, "",
                   "{'__identifier':'Sky','layerDefUid':6,'__gridSize':2,"
                   "'__tilesetDefUid':1,'gridTiles':[" LDTK_TILE(2, 0, 0, 0, "") "]}"));
    ph_camera_cut_to(ph_vec(6, 0));
    assert_screen("RG/BW/");
}

TEST(the_background_has_its_colour_and_its_picture_cropped_scaled_or_repeated) {
    start(6, 2,
          LDTK_ONE(6, 2,
                   "'__bgColor':'#0000FF','bgRelPath':'t.png','__bgPos':{"
                   "'topLeftPx':[1,0],'scale':[2,2],'cropRect':[1,0,2,1]},",
                   ""));
    assert_screen("BGGYYB/BGGYYB/");
    assert_vec(ph_level_size(), 6, 2);
    start(10, 1, LDTK_ONE(10, 1, "'bgRelPath':'t.png','bgPos':'Repeat',", ""));
    assert_screen("RGYYCCM.RG/");
}

TEST(the_background_keeps_its_colour_in_a_palette) {
    playing_prepare();
    sandbox_text("game.ini", "colors = 256\n");
    write_json("assets/w.ldtk", LDTK_ONE(2, 2, "'__bgColor':'#1c2c54',", ""));
    playing_open(2, 2, "a");
    ph_render(PH_ONE);
    ph_platform_frame frame = ph_rendered_frame();
    assert_int_equal(ph_frame_pixel(&frame, 0, 0) & 0xffffff, 0x1c2c54);
}

#define THREE_VALUES LDTK_ONE(12, 4, "", LDTK_VALUES(4, 3, "1,2,3", ""))

static void assert_solid(const char *cells) {
    for (int i = 0; cells[i]; i++)
        assert_int_equal(ph_solid_at(ph_vec(4 * i + 3, 3)), cells[i] == '#');
}

TEST(values_are_solid_by_their_names_or_as_the_description_lists_them) {
    start(2, 2, THREE_VALUES);
    assert_solid("#.#");
    start_with(2, 2, THREE_VALUES, "solid = Ladder\r\n");
    assert_solid(".#.");
    start_with(2, 2, THREE_VALUES, "solid = 1, collisions.2\n");
    assert_solid("##.");
    start_with(2, 2, THREE_VALUES, "solid = Collisions\n");
    assert_solid("###");
    sandbox_text("assets/w.ini", "\nsolid = drit\n");
    assert_refused("assets/w.ldtk", "w.ini:2: the project has no \"drit\" for solid; did you mean");
}

TEST(a_project_in_which_no_value_is_solid_is_told_how_to_make_one_so) {
    playing_prepare();
    write_json("assets/w.ldtk",
               "{'jsonVersion':'1.0.0','defs':{'layers':[{'intGridValues':[{'value':1,"
               "'identifier':'rock'}]}]},'levels':[" LDTK_LEVEL("A", 2, 2, "", "") "]}");
    g_autofree char *folder = g_strdup(sandbox_path(""));
    g_autoptr(packed_game) game = packer_run(&(packer_request){.folder = folder});
    assert_int_equal(game->warnings->len, 1);
    assert_contains(game->warnings->pdata[0], "\"solid = rock\"");
}

TEST(a_level_with_no_art_shows_its_values_in_their_colours) {
    start(12, 1, THREE_VALUES);
    assert_screen("RRRRGGGGBBBB/");
}

TEST(a_value_and_its_art_are_one_tile_on_a_grid_of_their_own) {
    start(8, 1,
          LDTK_ONE(8, 4, "",
                   LDTK_VALUES(4, 2, "1,2", LDTK_TILE(0, 0, 1, 2, "")) "," LDTK_TILES(
                       "", LDTK_TILE(6, 0, 2, 4, ""))));
    ph_camera_cut_to(ph_vec(0, 0));
    assert_screen("YY....CC/");
    assert_true(ph_level_touches("ladder", ph_vec(4, 3), ph_vec(1, 1)));
    assert_int_equal(ph_tile_int(ph_level_tile_at("collisions", ph_vec(7, 3)), "value", 0), 2);
    assert_true(ph_tile_is(ph_level_tile_at("art", ph_vec(6, 1)), "ice"));
    assert_int_equal(ph_tile_int(ph_level_tile_at("art", ph_vec(6, 1)), "data", 0), 7);
    assert_int_equal(ph_level_tile_at("art", ph_vec(5, 1)), PH_NO_TILE);
    ph_level_tile_set("collisions", ph_vec(0, 0), PH_NO_TILE);
    ph_level_tile_set("collisions", ph_vec(4, 0), ph_tile_of_class("dirt"));
    assert_screen("....YYCC/");
    assert_solid(".#");
}

#define POINTS "[{'cx':2,'cy':0},{'cx':2,'cy':3}]"
#define GUARD_FIELDS                                                                                                                                                                                                                            \
    LDTK_FIELD("Life", "Int", "3")                                                                                                                                                                                                              \
    "," LDTK_FIELD("speed", "Float", "1.5") "," LDTK_FIELD("awake", "Bool", "true") "," LDTK_FIELD("word", "String", "'halt'") "," LDTK_FIELD("mood", "LocalEnum.Mood", "'Angry'") "," LDTK_FIELD("coat", "Color", "'#102030'") "," LDTK_FIELD( \
        "home", "Point",                                                                                                                                                                                                                        \
        "{'cx':1,'cy':2}") "," LDTK_FIELD("patrol", "Array<Point>",                                                                                                                                                                             \
                                          POINTS) "," LDTK_FIELD("stops", "Array<Point>",                                                                                                                                                       \
                                                                 POINTS) "," LDTK_FIELD("codes",                                                                                                                                                \
                                                                                        "Array<"                                                                                                                                                \
                                                                                        "Int>",                                                                                                                                                 \
                                                                                        "[4,5]") "," LDTK_FIELD("boss",                                                                                                                         \
                                                                                                                "EntityRef",                                                                                                                    \
                                                                                                                LDTK_REFERENCE(                                                                                                                 \
                                                                                                                    "A",                                                                                                                        \
                                                                                                                    "h")) "," LDTK_FIELD("health",                                                                                              \
                                                                                                                                         "Int",                                                                                                 \
                                                                                                                                         "null") "," LDTK_FIELD("icon",                                                                         \
                                                                                                                                                                "Tile",                                                                         \
                                                                                                                                                                "{'tilesetUid':1,'x':6,'y':2}")

TEST(entities_spawn_with_their_fields_of_every_type) {
    start(2, 2,
          LDTK_ONE(8, 8, "'fieldInstances':[" LDTK_FIELD("floor", "Int", "9") "],",
                   LDTK_ENTITIES(LDTK_ENTITY("Guard", "g", 0, 0, GUARD_FIELDS) "," LDTK_ENTITY(
                       "Hero", "h", 4, 4, ""))));
    const guard *me = PH_STATE(ph_first(&guard_kind), guard);
    assert_string_equal(log_captured(), "");
    assert_vec(ph_first(&hero_kind)->pos, 5, 5);
    assert_true(me->life == 3 && me->speed == PH_FIX(1.5) && me->awake && me->mood == 1);
    assert_string_equal(me->word, "halt");
    assert_int_equal(me->coat, PH_RGB(0x102030));
    assert_vec(me->home, 3, 5);
    assert_vec(ph_path_point(me->patrol, 0), 1, 1);
    assert_int_equal(ph_path_length(me->patrol), PH_FIX(10));
    assert_vec(me->stops[1], 5, 7);
    assert_true(me->codes.count == 2 && me->codes.items[1] == 5);
    assert_ptr_equal(ph_actor_of(me->boss), ph_first(&hero_kind));
    assert_int_equal(me->icon, 7);
    assert_int_equal(ph_level_int("floor", 0), 9);
}

TEST(a_list_is_never_given_a_count_past_its_capacity) {
    start(2, 2,
          LDTK_ONE(8, 8, "",
                   LDTK_ENTITIES(LDTK_ENTITY("Guard", "g", 0, 0,
                                             LDTK_FIELD("codes", "Array<Int>", "[1,2,3,4]")))));
    assert_logged("no more than the list holds");
    assert_in_range(PH_STATE(ph_first(&guard_kind), guard)->codes.count, 0, 3);
}

TEST(entities_spawn_in_ldtks_order_and_keep_their_ids_as_others_are_added) {
    start(2, 2, LDTK_ONE(8, 8, "", LDTK_ENTITIES(LDTK_ENTITY("Door", "d", 6, 0, ""))));
    ph_object_id id = ph_object_named("door");
    start(2, 2,
          LDTK_ONE(8, 8, "",
                   LDTK_ENTITIES(LDTK_ENTITY("Hero", "z", 0, 0, "") "," LDTK_ENTITY(
                       "Hero", "a", 2, 0, "") "," LDTK_ENTITY("Hero", "m", 4, 0,
                                                              "") "," LDTK_ENTITY("Door", "d", 6, 0,
                                                                                  ""))));
    assert_int_equal(ph_object_named("door"), id);
    int x = -1;
    PH_EACH (actor, NULL) assert_int_equal(actor->pos.x, PH_FIX(x += 2));
    assert_int_equal(x, 7);
}

TEST(an_entity_of_version_0_9_that_is_listed_as_a_place_shows_its_tile_and_spawns_nothing) {
    start_with(2, 2,
               "{'jsonVersion':'0.9.3'," LDTK_DEFINITIONS ",'levels':[" LDTK_LEVEL(
                   "A", 2, 2, "",
                   LDTK_ENTITIES(
                       "{'__identifier':'Note','px':[1,2],'__pivot':[0.5,1],'width':2,'height':2,"
                       "'__tile':{'tilesetUid':1,'srcRect':[0,0,2,2]}}")) "]}",
               "places = Note");
    assert_screen("RG/BW/");
    assert_null(ph_first(NULL));
    assert_vec(ph_object_pos(ph_object_named("note")), 1, 1);
}

#define HERO LDTK_ENTITY("Hero", "h", 0, 0, "")
#define DOOR                                                                                       \
    LDTK_ENTITY("Door", "d", 2, 0, LDTK_FIELD("to", "EntityRef", LDTK_REFERENCE("Up", "far")))
#define ROOMS                                                                                      \
    "'levels':[" LDTK_LEVEL(                                                                       \
        "A", 8, 8, "'worldX':100,'worldY':-50,",                                                   \
        LDTK_ENTITIES(                                                                             \
            HERO "," DOOR)) "," LDTK_LEVEL("East", 20, 20, "'worldX':108,'worldY':-54,",           \
                                           "") "," LDTK_LEVEL("Up", 8, 8,                          \
                                                              "'worldX':100,'worldY':-50,'"        \
                                                              "worldDepth':1,",                    \
                                                              LDTK_ENTITIES(LDTK_ENTITY(           \
                                                                  "Door", "far", 4, 6, ""))) "]"

TEST(neighbours_are_found_by_place_and_floor_in_each_layout) {
    start(2, 2, LDTK_PROJECT(ROOMS));
    assert_int_equal(ph_level_neighbor(ph_vec(8, -4), 0), ph_level_named("east"));
    assert_int_equal(ph_level_neighbor(ph_vec(8, -5), 0), 0);
    assert_int_equal(ph_level_neighbor(ph_vec(7, 0), 0), 0);
    assert_int_equal(ph_level_neighbor(ph_vec(7, 0), 1), ph_level_named("up"));
    start(2, 2,
          LDTK_PROJECT("'levels':[],'worlds':[{'worldLayout':'LinearVertical'," ROOMS "},"
                       "{'identifier':'Other','levels':[" LDTK_LEVEL("East", 8, 8, "'worldX':8,",
                                                                     "") "]}]"));
    assert_int_equal(ph_level_neighbor(ph_vec(0, 8), 0), ph_level_named("east"));
    assert_int_equal(ph_level_neighbor(ph_vec(8, 0), 0), 0);
    assert_int_not_equal(ph_level_named("other_east"), 0);
}

TEST(a_traveller_keeps_its_place_and_its_camera_and_is_not_spawned_twice) {
    start(2, 2, LDTK_PROJECT(ROOMS));
    ph_actor *hero = ph_first(&hero_kind);
    ph_camera_follow(hero);
    hero->pos = ph_vec(10, 3);
    ph_level_enter(ph_level_neighbor(hero->pos, 0), &hero_kind, 0);
    playing_run(1);
    assert_vec(hero->pos, 2, 7);
    assert_null(ph_first(&door_kind));
    hero->pos = ph_vec(12, 12);
    playing_run(1);
    assert_vec(ph_camera_center(), 12, 12);
    hero->pos = ph_vec(-1, 7);
    ph_level_enter(ph_level_neighbor(hero->pos, 0), &hero_kind, 0);
    assert_vec(hero->pos, 7, 3);
    assert_int_equal(ph_count(&hero_kind), 1);
    assert_int_equal(ph_count(&door_kind), 1);
}

TEST(a_reference_leads_to_an_entity_of_another_level) {
    start(2, 2, LDTK_PROJECT(ROOMS));
    door way = *PH_STATE(ph_first(&door_kind), door);
    ph_level_enter(way.to_level, &hero_kind, way.to);
    assert_int_equal(ph_level_current(), ph_level_named("up"));
    assert_vec(ph_first(&hero_kind)->pos, 5, 7);
}

#define SEPARATE LDTK_PROJECT("'levels':[{'identifier':'A','externalRelPath':'w\\\\A.ldtkl'}]")

TEST(levels_can_be_in_files_of_their_own_and_backups_are_passed_over) {
    playing_prepare();
    write_json("assets/w.json", "\xef\xbb\xbf" SEPARATE);
    write_json("assets/w/backups/1/w.ldtk", LDTK_ONE(4, 4, "", ""));
    write_json("assets/w/a.ldtkl",
               LDTK_LEVEL("A", 2, 2, "", LDTK_TILES("", LDTK_TILE(0, 0, 0, 0, ""))));
    playing_open(2, 2, "a");
    assert_screen("RG/BW/");
}

TEST(mistakes_name_the_file_the_line_and_the_cause) {
    static const char *const cases[][2] = {
        {"{\n,", "w.ldtk:2: this is not valid JSON"},
        {"[]", "this is not an LDtk project"},
        {"{'jsonVersion':'0.8.1','defs':{}}", "this is from LDtk 0.8.1"},
        {LDTK_PROJECT("'levels':[]"), "the project has 0 levels"},
        {SEPARATE, "\"w\\A.ldtkl\" is not found"},
        {"\n" LDTK_ONE(32001, 2, "", ""), "w.ldtk:2: level \"A\" is 32001 by 2"},
        {LDTK_ONE(2, 2, "", LDTK_VALUES(0, 1, "1", "")), "has a grid of 0"},
        {LDTK_ONE(32000, 32000, "", LDTK_VALUES(1, 1, "1", "")), "limit of 64000000 cells"},
        {LDTK_ONE(2, 2, "'bgRelPath':'sky.png',", ""), "\"sky.png\" is not found"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        playing_prepare();
        write_json("assets/w.ldtk", cases[i][0]);
        assert_refused("assets/w.ldtk", cases[i][1]);
    }
    write_json("assets/w.ldtk", SEPARATE);
    write_json("assets/w/A.ldtkl",
               LDTK_LEVEL("A", 2, 2, "", LDTK_ENTITIES("\n\n" LDTK_ENTITY("Hreo", "h", 0, 0, ""))));
    sandbox_text("main.c", "#include <phosphor.h>\nPH_KIND(hero, .tick = 0);\n");
    assert_refused(NULL, "A.ldtkl:3: object");
}

TEST(a_tiled_world_places_the_maps_that_it_lists_and_that_its_patterns_match) {
    playing_prepare();
    sandbox_text("assets/room-1-0.tmx", MAP(2, 2, "", ""));
    sandbox_text(
        "assets/far.tmx",
        MAP(1, 1, "infinite='1'",
            TILESET("") "<layer><data encoding='csv'>"
                        "<chunk x='-1' y='0' width='1' height='1'>1</chunk></data></layer>"));
    write_json("assets/all.world",
               "{'maps':[{'fileName':'a.tmx','x':10,'y':20},{'fileName':'far.tmx','x':10,'y':20}],"
               "'patterns':[{'regexp':'room-(\\\\d+)-(\\\\d+)','multiplierX':14,'offsetY':21}]}");
    playing_start(2, 2, MAP(2, 2, "", ""));
    assert_int_equal(ph_level_neighbor(ph_vec(4, 0), 0), 0);
    assert_int_equal(ph_level_neighbor(ph_vec(4, 1), 0), ph_level_named("room_1_0"));
    ph_actor *hero = ph_spawn(&hero_kind, ph_vec(-1, 1));
    ph_level_enter(ph_level_neighbor(hero->pos, 0), &hero_kind, 0);
    assert_int_not_equal(ph_level_tile_at(NULL, hero->pos), PH_NO_TILE);
}

TEST(a_hole_in_a_world_that_the_game_uses_is_a_mistake) {
    playing_prepare();
    sandbox_text("main.c", "#include \"assets.h\"\nPH_SCENE(play, .level = LEVEL_A);\n");
    write_json("assets/w.ldtk", LDTK_PROJECT("'levels':[" LDTK_LEVEL(
                                    "A", 2, 2, "", "") "," LDTK_LEVEL("B", 0, 2, "", "") "]"));
    assert_refused(NULL, "level \"B\" is 0 by 2");
    sandbox_text("assets/a.tmx", MAP(2, 2, "", ""));
    write_json("assets/all.world", "{'maps':[{'fileName':'a.tmx'},{'fileName':'gone.tmx'}]}");
    assert_refused(NULL, "\"gone.tmx\" is not found");
}
