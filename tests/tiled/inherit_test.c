/* What parts of a map take from their classes, templates and tilesets. */
#include "level/model/tiles.h"
#include "sandbox.h"

#define OBJECTS(list) "<objectgroup>" list "</objectgroup>"

static const char *write_json(const char *name, const char *text) {
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    return sandbox_text(name, json);
}

static void write_project(const char *name, const char *folder) {
    g_autofree char *text = g_strdup_printf(
        "{'folders':['%s'],'propertyTypes':["
        "{'name':'mood','type':'enum','storageType':'int','values':['calm','cross']},"
        "{'name':'look','type':'class','useAs':['property'],'members':["
        " {'name':'x','type':'float','value':7},{'name':'y','type':'float','value':8},"
        " {'name':'coat','type':'color','value':'#ff000001'}]},"
        "{'name':'guard','type':'class','useAs':['object'],'members':["
        " {'name':'hp','type':'int','value':3},{'name':'speed','type':'float','value':1.5},"
        " {'name':'mood','type':'int','propertyType':'mood','value':1},"
        " {'name':'codes','type':'list','value':[{'type':'int','value':1},{'type':'int','value':2}]"
        "},"
        " {'name':'eye','type':'class','propertyType':'look','value':{'x':1}}]},"
        "{'name':'wall','type':'class','useAs':['tile','layer','map'],'members':["
        " {'name':'solid','type':'bool','value':true}]}]}",
        folder);
    write_json(name, text);
}

static level_model *read_map(const char *path) {
    g_autoptr(GError) error = NULL;
    level_model *model = level_read(path, &error);
    assert_string_equal(error ? error->message : model->error ? model->error->message : "", "");
    return model;
}

static const level_object *first_object(const level_model *model) {
    return &g_array_index(g_array_index(model->layers, level_layer, 0).objects, level_object, 0);
}

/* `expected` is each property in turn, as "name=text ". */
static void assert_properties(const level_model *model, const char *expected) {
    g_autoptr(GString) found = g_string_new(NULL);
    ARRAY_EACH (const level_property, property, first_object(model)->properties)
        g_string_append_printf(found, "%s=%s ", property->name, property->text);
    assert_string_equal(found->str, expected);
}

TEST(an_object_overrides_its_template_then_its_tile_then_its_class) {
    sandbox_clear();
    write_project("game.tiled-project", "assets");
    sandbox_picture("assets/t.png", "RG/BW/");
    sandbox_text(
        "assets/g.tx",
        "<template>" TILESET(
            "<tile id='0' type='guard'>" PROPERTIES(PROPERTY("hp", "int", "4") PROPERTY(
                "speed", "float",
                "2")) "</tile>") "<object gid='1' opacity='0.5' rotation='90' "
                                 "visible='0'>" PROPERTIES(PROPERTY("hp", "int", "5") PROPERTY(
                                     "mood", "int", "9")) "</object></template>");
    g_autoptr(level_model) model = read_map(sandbox_text(
        "assets/a.tmx",
        MAP(1, 1, "",
            OBJECTS("<object template='g.tx'><properties>" PROPERTY(
                "mood", "int",
                "0") "<property name='codes' type='list'><item type='int' value='6'/></property>"
                     "</properties></object>"))));
    assert_properties(
        model, "mood=0 codes.0=6 codes.count=1 hp=5 speed=2 eye.x=1 eye.y=8 eye.coat=#ff000001 ");
    const level_object *object = first_object(model);
    assert_true(object->opacity == 0.5 && object->rotation == 90 && !object->visible);
}

TEST(a_member_that_json_saves_without_a_type_takes_that_of_its_class) {
    sandbox_clear();
    write_project("game.tiled-project", ".");
    g_autoptr(level_model) model = read_map(write_json(
        "a.tmj", "{'tilewidth':2,'tileheight':2,'layers':[{'type':'objectgroup','objects':["
                 "{'properties':[{'name':'e','type':'class','propertytype':'look',"
                 "'value':{'coat':'#ff102030'}}]}]}]}"));
    assert_properties(model, "e.coat=#ff102030 e.x=7 e.y=8 ");
    assert_int_equal(level_property_named(first_object(model)->properties, "e.coat")->type,
                     PH_PROPERTY_COLOR);
}

TEST(tiles_layers_and_maps_take_the_classes_that_are_meant_for_them) {
    sandbox_clear();
    write_project("game.tiled-project", ".");
    g_autoptr(level_model) model = read_map(sandbox_text(
        "a.tmx",
        MAP(1, 1, "class='wall'",
            TILESET("<tile id='0' type='wall'/><tile id='1' "
                    "type='guard'/>") "<group class='wall'>" LAYER(1, 1, "", "0") "</group>")));
    assert_true(level_flag(model->properties, "solid"));
    assert_int_equal(g_array_index(model->layers, level_layer, 0).solid, SOLID_FULLY);
    assert_int_equal(level_tile_of(model, 1)->solid, SOLID_FULLY);
    assert_null(level_tile_of(model, 2)->properties);
}

TEST(the_project_is_the_nearest_above_or_one_to_the_side_that_lists_the_map) {
    static const struct {
        const char *path, *folder;
        bool counts;
    } cases[] = {{"game/assets/maps/p.tiled-project", ".", true},
                 {"P.TILED-PROJECT", "other", true},
                 {"game/tiled/p.tiled-project", "../assets", true},
                 {"game/assets/pack/p.tiled-project", ".", false},
                 {"other/p.tiled-project", "../game", false}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        sandbox_clear();
        write_project(cases[i].path, cases[i].folder);
        g_autoptr(level_model) model =
            read_map(sandbox_text("game/assets/maps/a.tmx", MAP(1, 1, "class='wall'", "")));
        assert_int_equal(level_flag(model->properties, "solid"), cases[i].counts);
    }
}

TEST(object_types_from_before_tiled_1_9_are_classes) {
    sandbox_clear();
    sandbox_text("types.xml",
                 "<objecttypes><objecttype name='guard'>"
                 "<property name='hp' type='int' default='3'/></objecttype></objecttypes>");
    write_json("types.json",
               "[{'name':'guard','properties':[{'name':'hp','type':'int','value':3}]}]");
    for (int json = 0; json < 2; json++) {
        write_json("p.tiled-project",
                   json ? "{'objectTypesFile':'types.json'}" : "{'objectTypesFile':'types.xml'}");
        g_autoptr(level_model) model =
            read_map(sandbox_text("a.tmx", MAP(1, 1, "", OBJECTS("<object type='guard'/>"))));
        assert_properties(model, "hp=3 ");
    }
}

TEST(a_damaged_project_and_a_class_that_holds_itself_are_named) {
    static const char *const cases[][2] = {
        {"{\n,", "p.tiled-project:2: this is not valid JSON"},
        {"{'propertyTypes':[{'name':'a','members':[{'name':'m','type':'class','propertyType':'a'},"
         "{'name':'n','type':'class','propertyType':'a'}]}]}",
         "check that no class holds itself"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        sandbox_clear();
        write_json("p.tiled-project", cases[i][0]);
        g_autoptr(GError) error = NULL;
        assert_null(sandbox_compile(sandbox_text("a.tmx", MAP(1, 1, "class='a'", "")),
                                    (level_options){0}, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(tiles_keep_their_pictures_when_their_sheet_changes_size) {
    static const char *const records[] = {"columns='2'><image", "><image width='2' height='2'"};
    /* A picture, and then the colours of tiles 0 to 3, with a dot for one that has been cut off. */
    static const char *const sheets[][2] = {{"RG/BY/", "RGBY"},
                                            {"RGW/BYW/", "RGBY"},
                                            {"RGW/BYW/WWW/", "RGBY"},
                                            {"R/B/W/W/", "R.B."},
                                            {"RGWW/", "RG.."}};
    sandbox_clear();
    for (int i = 0; i < 2 * PH_COUNT(sheets); i++) {
        sandbox_picture("t.png", sheets[i / 2][0]);
        g_autofree char *text = g_strdup_printf(
            MAP(1, 1, "",
                "<tileset firstgid='1' tilewidth='1' tileheight='1' %s source='t.png'/></tileset>"),
            records[i % 2]);
        g_autoptr(level_model) model = read_map(sandbox_text("a.tmx", text));
        for (uint32_t id = 0; id < 4; id++) {
            g_autoptr(rgba_picture) tile = level_tile_picture(level_tile_of(model, id + 1), NULL);
            char letter = sheets[i / 2][1][id];
            assert_int_equal(tile != NULL, letter != '.');
            rgba pixel = tile ? tile->pixels[0] : (rgba){0};
            assert_int_equal(pixel.r << 16 | pixel.g << 8 | pixel.b, sandbox_color(letter));
        }
    }
}

TEST(a_sheet_that_has_changed_size_is_warned_of_with_both_sizes) {
    sandbox_picture("t.png", "RGW/BYW/");
    const char *map = MAP(1, 1, "",
                          "<tileset firstgid='1' tilewidth='2' tileheight='2'><image width='2' "
                          "height='2' source='t.png'/></tileset>" LAYER(1, 1, "", "1"));
    log_capture();
    compiled_level_free(sandbox_compile(sandbox_text("a.tmx", map), (level_options){0}, NULL));
    assert_contains(log_captured(), "a picture of 2x2, which is now 3x2");
}
