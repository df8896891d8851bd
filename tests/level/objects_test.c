#include "playing.h"
#include "runtime/tick.h"
#include "world/snapshot.h"
#include "world/stored.h"

/* It stands in an initializer, so it is written out; a test checks it against ph_id_of. */
#define SPRITE_STATUE 0x4ac02847U

PH_FIELDS(guard, (ph_fix, speed), (uint8_t, shots), (bool, angry), (char, motto, 8),
          (ph_color, coat), (ph_handle, boss), (ph_object_id, route), (ph_object_id, object),
          (ph_vec2, push), (ph_vec2, home), (int16_t, codes, 2), (ph_sprite_id, hat),
          (ph_level_id, next), (ph_duration, rest), (ph_angle, aim));
PH_KIND(guard, .health = 1);
PH_KIND(coin, .health = 1);
PH_KIND(walker, .body = {.box = PH_BOX_SHAPE(-1, -2, 2, 2), .gravity = PH_ONE});
PH_KIND(statue, .sprite = SPRITE_STATUE);
PH_SCENE(play, .start = NULL);

#define OBJECTS(list)                                                                              \
    MAP(50, 50, "",                                                                                \
        TILESET("<tile id='1' type='guard'>" PROPERTIES(PROPERTY("shots", "int", "1") PROPERTY(    \
            "angry", "bool", "true")) "</tile>") "<objectgroup>" list "</objectgroup>")

static void start(const char *map) {
    playing_prepare();
    sandbox_picture("assets/Caf\xc3\xa9 hat.png", "R/");
    sandbox_text("assets/kit/g.tx",
                 "<template><tileset firstgid='1' tilewidth='1' tileheight='1'><image "
                 "source='../t.png'/></tileset>"
                 "<object name='chief' type='guard' gid='9' width='4' height='6'>" PROPERTIES(
                     PROPERTY("speed", "float", "2")
                         PROPERTY("shots", "int", "5")) "</object></template>");
    playing_start(8, 8, map);
}

TEST(class_and_type_both_spawn_the_kind) {
    start(OBJECTS("<object type='coin' x='4' y='6' width='10' height='2'/><object class='Coin' "
                  "x='1.5' y='2' rotation='-90'><point/></object><object name='mark'/>"));
    assert_int_equal(ph_count(&coin_kind), 2);
    assert_int_equal(ph_count(NULL), 2);
    const ph_actor *first = ph_first(NULL), *second = ph_next(first, NULL);
    assert_vec(first->pos, 9, 7);
    assert_vec(first->size, 10, 2);
    assert_vec(second->pos, 1.5, 2);
    assert_int_equal(second->angle, PH_DEGREES(270));
    ph_level_open(ph_level_current());
    assert_int_equal(ph_count(NULL), 2);
}

TEST(a_scene_that_starts_again_keeps_the_level_that_the_run_began_at) {
    start(OBJECTS("<object id='1' class='coin' x='4' y='4'/>"));
    ph_scene_go(&play_scene);
    playing_run(1);
    assert_int_equal(ph_level_current(), ph_id_of("LEVEL_A"));
    assert_int_equal(ph_count(&coin_kind), 1);
}

TEST(the_level_that_the_run_began_at_is_carried_to_another_run) {
    start(OBJECTS("<object id='1' class='coin' x='4' y='4'/>"));
    uint32_t hash = ph_world_hash();
    static ph_bytes bytes;
    ph_world_write(&bytes);
    assert_true(ph_begin(1, NULL));
    assert_true(ph_world_read(bytes.items, (size_t)bytes.count, &(ph_state_error){0}));
    ph_world_restored();
    assert_int_equal(ph_world_hash(), hash);
}

TEST(a_sprite_stands_in_its_tile_object) {
    assert_int_equal(SPRITE_STATUE, ph_id_of("SPRITE_STATUE"));
    playing_prepare();
    sandbox_picture("assets/statue.png", "RG/BW/CM/");
    playing_start(4, 5, OBJECTS("<object type='statue' gid='1' x='1' y='4'/>"));
    assert_screen("..../.RG./.BW./.CM./..../");
}

TEST(a_spawned_body_lands_on_a_solid_object) {
    start(OBJECTS("<object type='walker' x='9' y='4'/><object type='solid' x='0' y='71' width='30' "
                  "height='1'/>"));
    playing_run(30);
    assert_vec(ph_first(&walker_kind)->pos, 9, 71);
}

TEST(properties_arrive_typed) {
    start(OBJECTS(
        "<object id='3' type='guard'><properties>"
        "<property name='Speed' type='float' value='-1.25'/><property name='shots' value='200'/>"
        "<property name='angry' type='bool' value='true'/><property name='motto'>a\nb</property>"
        "<property name='coat' type='color' value='#ff102030'/><property name='health' type='int' "
        "value='9'/>"
        "<property name='boss' type='object' value='8'/><property name='route' type='object' "
        "value='8'/>"
        "<property name='home' type='object' value='8'/><property name='aim' type='int' "
        "value='-90'/>"
        "<property name='push' type='class'><properties><property name='y' type='int' "
        "value='3'/></properties></property>"
        "<property name='codes' type='list'><item type='int' value='4'/><item type='int' "
        "value='-5'/></property>"
        "<property name='hat' type='file' value='art\\Caf\xc3\xa9 hat.png'/><property name='next' "
        "value='LEVEL_A'/>"
        "<property name='rest' type='float' value='0.1'/></properties></object><object id='8' "
        "type='coin' x='20' y='30'/>"));
    assert_string_equal(log_captured(), "");
    const guard *me = PH_STATE(ph_first(&guard_kind), guard);
    assert_true(me->speed == PH_FIX(-1.25) && me->shots == 200 && me->angry);
    assert_string_equal(me->motto, "a\nb");
    assert_int_equal(me->coat, PH_RGB(0x102030));
    assert_int_equal(ph_first(&guard_kind)->health, 9);
    assert_ptr_equal(ph_actor_of(me->boss), ph_first(&coin_kind));
    assert_true(me->route == 8 && me->object == 3 && me->codes[0] == 4 && me->codes[1] == -5);
    assert_vec(me->home, 20, 30);
    assert_vec(me->push, 0, 3);
    assert_int_equal(me->hat, ph_id_of("SPRITE_CAFE_HAT"));
    assert_int_equal(me->next, ph_id_of("LEVEL_A"));
    assert_int_equal(ph_duration_ticks(me->rest), 6);
    assert_int_equal(me->aim, PH_DEGREES(270));
}

TEST(objects_inherit_from_their_tile_and_their_template) {
    start(OBJECTS("<object id='1' gid='2147483650' x='0' y='2'>" PROPERTIES(
        PROPERTY("shots", "int",
                 "2")) "</object>"
                       "<object id='2' template='kit/g.tx' x='10' y='10' height='2'>" PROPERTIES(
                           PROPERTY("Shots", "int", "6")) "</object>"));
    const ph_actor *first = ph_first(&guard_kind), *second = ph_next(first, &guard_kind);
    assert_true(first->flip_x && PH_STATE(first, guard)->angry &&
                PH_STATE(first, guard)->shots == 2);
    assert_true(PH_STATE(second, guard)->speed == PH_FIX(2) && PH_STATE(second, guard)->shots == 6);
    assert_vec(second->pos, 12, 9);
    assert_vec(ph_object_size(ph_object_named("chief")), 4, 2);
}

TEST(an_object_whose_class_is_no_kind_shows_as_a_box) {
    playing_prepare();
    playing_start(
        10, 9,
        "<map orientation='orthogonal' width='10' height='9' tilewidth='1' tileheight='1'>"
        "<objectgroup><object id='1' type='gaurd' x='1' y='1' width='8' height='8'/>"
        "</objectgroup></map>");
    assert_screen("........../.????????./.?......?./.?......?./.?......?./.?......?./.?......?./"
                  ".?......?./.????????./");
}

TEST(what_the_game_does_not_know_is_reported_with_file_and_object) {
    start(OBJECTS("<object id='12' type='gaurd'/><object id='13' "
                  "type='guard'><properties><property name='sped' value='1'/>"
                  "<property name='shots' value='256'/><property name='speed' "
                  "value='fast'/><property name='hat' value='cap'/>"
                  "<property name='motto' value='far too long'/><property name='codes.2' "
                  "value='1'/><property name='boss' value='99'/></properties></object>"));
    assert_logged("an object has class \"gaurd\", which is not a kind");
    assert_logged("a.tmx: object 13 has the property \"sped\", which is not a field of guard");
    assert_logged(
        "object 13 has \"256\" for the property \"shots\" of guard; make it a number that fits");
    assert_logged("\"fast\" for the property \"speed\" of guard; make it a number");
    assert_logged("\"cap\" for the property \"hat\"");
    assert_logged("\"motto\" of guard; make it shorter");
    assert_logged("\"codes.2\", which is not a field");
    assert_logged("make it an object of the level");
}

TEST(the_map_has_properties_of_its_own) {
    start(MAP(1, 1, "",
              PROPERTIES(PROPERTY("par", "int", "70000") PROPERTY("wind", "float", "0.5") PROPERTY(
                  "title", "string", "The Roof") PROPERTY("music", "file", "../night.ogg"))));
    assert_int_equal(ph_level_int("par", 0), 70000);
    assert_int_equal(ph_level_int_of(ph_level_current(), "par", 0), 70000);
    assert_int_equal(ph_level_int_of(ph_level_current(), "laps", 3), 3);
    assert_int_equal(ph_level_fix("wind", 0), PH_FIX(0.5));
    assert_string_equal(ph_level_text("Title", ""), "The Roof");
    assert_string_equal(ph_level_text("author", "none"), "none");
    assert_int_equal(ph_level_asset("music", "MUSIC_"), ph_id_of("MUSIC_NIGHT"));
    assert_int_equal(ph_level_int("title", 4), 4);
    assert_logged("the game wants a number");
}

TEST(a_polyline_is_travelled_back_and_forth_and_a_polygon_round_and_round) {
    start(OBJECTS("<object id='1' x='10' y='10'><polyline points='0,0 3,4 3,4 3,14'/></object>"
                  "<object id='2' x='0' y='0'><polygon points='0,0 4,0 4,3'/></object>"));
    assert_true(ph_path_point_count(1) == 4 && ph_path_length(1) == PH_FIX(15));
    assert_vec(ph_path_point(1, 3), 13, 24);
    assert_vec(ph_path_at(1, PH_FIX(2.5)), 11.5, 12);
    assert_vec(ph_path_at(1, PH_FIX(15)), 13, 24);
    assert_vec(ph_path_at(1, PH_FIX(17)), 13, 22);
    assert_vec(ph_path_at(1, PH_FIX(-5)), 13, 14);
    assert_true(ph_path_point_count(2) == 3 && ph_path_length(2) == PH_FIX(12));
    assert_vec(ph_path_at(2, PH_FIX(9.5)), 2, 1.5);
    assert_vec(ph_path_at(2, PH_FIX(13)), 1, 0);
    ph_fix distance = 0;
    ph_vec2 place = {0, 0};
    for (int i = 0; i < 30001; i++) place = ph_path_advance(1, &distance, PH_FIX(7));
    assert_vec(place, 13, 16);
    assert_vec(ph_path_at(77, 0), 0, 0);
    assert_logged("no object 77");
    assert_stops(ph_path_point(2, 3), "no point 3");
}
