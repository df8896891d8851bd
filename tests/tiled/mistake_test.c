/* Maps that are wrong, too large, or saved in unusual ways. */
#include "common/source.h"
#include "sandbox.h"

#include <unistd.h>

static void assert_refused(const char *name, const char *text, const char *part) {
    sandbox_picture("t.png", "RGBW/BWRG/");
    g_autoptr(GError) error = NULL;
    g_autoptr(compiled_level) level =
        sandbox_compile(sandbox_text(name, text), (level_options){0}, &error);
    assert_contains(error ? error->message : "(accepted)", part);
    assert_null(level);
}

static GBytes *compiled(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(compiled_level) level = sandbox_compile(path, (level_options){0}, &error);
    assert_string_equal(error ? error->message : "", "");
    GByteArray *all = g_bytes_unref_to_array(g_bytes_ref(level->chunk));
    const GArray *frames = g_array_index(level->art, level_art, 0).frames;
    for (guint i = 0; i < frames->len; i++) {
        const rgba_picture *picture = g_array_index(frames, level_frame, i).picture;
        g_byte_array_append(all, (guint8 *)picture->pixels,
                            (guint)(4 * picture->width * picture->height));
    }
    return g_byte_array_free_to_bytes(all);
}

TEST(mistakes_name_the_file_the_line_and_the_cause) {
    static const char *const cases[][2] = {
        {"\n", "this is not"},
        {"\n\n<map>\n<layer></map>", "a.tmx:4: this is not well-formed XML"},
        {"<tileset/>", "a.tmx:1: this is not a Tiled map"},
        {"<map orientation='round' tilewidth='2' tileheight='2'/>", "a.tmx:1: the map is round"},
        {"<map orientation='isometric'/>", "the tiles are 0 by 0"},
        {MAP(0, 0, "", ""), "the map has no size"},
        {MAP(1, 1, "", LAYER(1, 1, "name='L' opacity='0,5'", "0")),
         "a.tmx:2: the opacity of layer \"L\" is \"0,5\""},
        {MAP(2, 1, "", LAYER(2, 1, "name='L'", "0")),
         "a.tmx:2: layer \"L\" has data that is not its 2 by 1"},
        {MAP(1, 1, "", "<layer><data encoding='csv'>1</data></layer>"), "not its 0 by 0 cells"},
        {MAP(1, 1, "", LAYER(1, 1, "", "0,0")), "has data that is not"},
        {MAP(1, 1, "", LAYER(1, 1, "", "1")), "a.tmx:2: tile 1 is in no tileset"},
        {MAP(1, 1, "", TILESET("") LAYER(1, 1, "", "3")),
         "tileset \"t\" has no picture for tile 2"},
        {MAP(1, 1, "", LAYER(1, 1, "mode='overlay'", "0")), "the blend mode \"overlay\""},
        {MAP(1, 1, "", LAYER(1, 1, "class='solid' parallaxx='0.5'", "0")),
         "is solid and has parallax"},
        {MAP(1, 1, "", "<layer><data encoding='base64' compression='lzma'/></layer>"), "\"lzma\""},
        {MAP(1, 1, "", PROPERTIES(PROPERTY("n", "int", "many"))), "\"many\"; make it a number"},
        {MAP(1, 1, "", "<tileset firstgid='1' source='a.tmx'/>"), "\"a.tmx\" is not a tileset"},
    };
    for (int i = 0; i < PH_COUNT(cases); i++) assert_refused("a.tmx", cases[i][0], cases[i][1]);
    assert_refused("a.json", "\n{\"tilesets\":[]\n\"layers\":[]}",
                   "a.json:3: this is not valid JSON");
    assert_true(level_is_map(sandbox_path("a.json")));
    assert_refused("a.json", "{\"tilewidth\":1,\"tileheight\":1,\"layers\":[{\"type\":\"tiles\"}]}",
                   "has the type \"tiles\"");
    assert_refused("a.json", "{\"layers\":[{},null]}", "\"layers\" is not a list of objects");
}

TEST(a_path_from_another_machine_is_named_as_written_and_as_tried) {
    const char *text = MAP(1, 1, "", "<tileset firstgid='1' source='../../Proj/my set.tsx'/>");
    g_autofree char *message =
        g_strdup_printf("c/a.tmx:2: \"../../Proj/my set.tsx\" is not found at %s/Proj/my set.tsx;",
                        sandbox_clear());
    assert_refused("b/c/a.tmx", text, message);
}

TEST(paths_are_relative_to_their_own_file_from_any_working_folder) {
    const char *root = sandbox_clear();
    sandbox_picture("art/i.png", "RG/BW/");
    sandbox_text(
        "maps/sets/t.tsx",
        "<tileset tilewidth='2' tileheight='2'><image source='..\\..\\Art\\I.PNG'/></tileset>");
    g_autoptr(GBytes) wanted = compiled(sandbox_text(
        "maps/a.tmx",
        MAP(1, 1, "", "<tileset firstgid='1' source='sets/t.tsx'/>" LAYER(1, 1, "", "1"))));
    static const char *const places[][2] = {
        {".", "maps/a.tmx"}, {"maps", "a.tmx"}, {"art", "../maps/a.tmx"}};
    for (int i = 0; i < PH_COUNT(places); i++) {
        assert_true(chdir(root) == 0 && chdir(places[i][0]) == 0);
        g_autoptr(GBytes) bytes = compiled(places[i][1]);
        assert_true(g_bytes_equal(bytes, wanted));
    }
    assert_int_equal(chdir("/"), 0);
}

static void assert_variants_agree(const char *name, const char *clean) {
    g_autoptr(GBytes) wanted = compiled(sandbox_text(name, clean));
    static const char *const changes[][2] = {{"\n", "\r\n"},
                                             {"\n", " \t\n\n"},
                                             {"\n", "\r"},
                                             {"orthogonal", " Orthogonal "},
                                             {"layer", "LAYER"},
                                             {"width", "Width"},
                                             {"csv", "CSV"},
                                             {"t.png", "T.PNG"},
                                             {"t.png", ".\\\\t.png "},
                                             {"object", "Object"}};
    for (int i = 0; i < PH_COUNT(changes); i++) {
        g_autoptr(GString) text = g_string_new(clean);
        assert_true(g_string_replace(text, changes[i][0], changes[i][1], 0) > 0);
        g_string_prepend(text, i % 2 ? "\xef\xbb\xbf" : "\r\n ");
        g_autoptr(GBytes) bytes = compiled(sandbox_text(name, text->str));
        assert_true(g_bytes_equal(bytes, wanted));
    }
}

TEST(maps_as_people_save_them_give_the_same_level) {
    sandbox_picture("t.png", "RGBW/BWRG/");
    assert_variants_agree(
        "a.tmx",
        "<?xml version='1.0'?>\n" MAP(
            2, 1, "",
            TILESET("") LAYER(
                2, 1, "",
                "\n1,\n2\n") "<objectgroup><object id='1' type='coin' x='1'/></objectgroup>"));
    g_autofree char *json = g_strdelimit(
        g_strdup(
            "{'orientation':'orthogonal','width':2,'height':1,'tilewidth':2,'tileheight':2,\n"
            "'tilesets':[{'firstgid':1,'image':'t.png','tilewidth':2,'tileheight':2}],\n"
            "'layers':[{'type':'tilelayer','width':2,'height':1,'encoding':'csv','data':[1,\n2]},\n"
            "{'type':'objectgroup','objects':[{'id':1,'type':'coin','x':1}]}]}\n"),
        "'", '"');
    assert_variants_agree("a.json", json);
}

TEST(a_map_cannot_make_the_parser_read_another_file) {
    g_autofree char *other = g_strdup(sandbox_text("other.dtd", "<!ENTITY size '1'>"));
    const char *body = MAP(1, 1, "", PROPERTIES("<property name='p'>&size;</property>"));
    g_autofree char *direct =
        g_strdup_printf("<!DOCTYPE map [<!ENTITY size SYSTEM '%s'>]>%s", other, body);
    assert_refused("a.tmx", direct, "the XML entity \"size\" is not allowed");
    g_autofree char *parameter =
        g_strdup_printf("<!DOCTYPE map [<!ENTITY %% all SYSTEM '%s'>%%all;]>%s", other, body);
    assert_refused("a.tmx", parameter, "the XML entity \"all\" is not allowed");
    g_autofree char *by_dtd = g_strdup_printf("<!DOCTYPE map SYSTEM '%s'>%s", other, body);
    assert_refused("a.tmx", by_dtd, "'size' not defined");
    /* Old versions of Tiled name a DTD, which is never opened. */
    g_bytes_unref(compiled(sandbox_text("a.tmx", "<!DOCTYPE map SYSTEM 'missing.dtd'>" MAP(
                                                     1, 1, "", TILESET("") LAYER(1, 1, "", "1")))));
}

static char *nested(int depth) {
    GString *text = g_string_new(TILESET("") LAYER(1, 1, "", "1"));
    for (int i = 0; i < depth; i++) g_string_append(g_string_prepend(text, "<group>"), "</group>");
    g_string_prepend(text, "<map width='1' height='1' tilewidth='2' tileheight='2'>" TILESET(""));
    return g_string_free(g_string_append(text, "</map>"), false);
}

TEST(input_past_a_limit_is_refused_by_name) {
    assert_refused("a.tmx", MAP(16001, 1, "", ""), "limit of 32000 pixels a side");
    assert_refused("a.tmx",
                   MAP(8000, 4001, "", LAYER(8000, 4001, "", "0") LAYER(8000, 4001, "", "0")),
                   "limit of 64 million cells");
    assert_refused(
        "a.tmx",
        MAP(1, 1, "infinite='1'",
            TILESET(
                "") "<layer><data encoding='csv'>"
                    "<chunk x='-2000000000' y='0' width='1' height='1'>1</chunk>"
                    "<chunk x='2000000000' y='0' width='1' height='1'>1</chunk></data></layer>"),
        "limit of 32000 pixels a side");
    assert_refused(
        "a.tmx",
        MAP(1, 1, "",
            TILESET("") "<objectgroup><object gid='1' width='9000' height='9000'/></objectgroup>"),
        "64 million in all");
    assert_refused("a.tmx", MAP(1, 1, "", "<objectgroup><object x='40000'/></objectgroup>"),
                   "limit of 32767 pixels");
    g_autofree char *deepest = nested(64), *past = nested(65), *far_past = nested(5000);
    g_bytes_unref(compiled(sandbox_text("a.tmx", deepest)));
    assert_refused("a.tmx", past, "limit of 64 levels");
    assert_refused("a.tmx", far_past, "limit of 64 levels");
    g_autofree char *brackets = g_strnfill(5000, '[');
    assert_refused("a.json", brackets, "limit of 64 levels");
}

static void add_path(const char *path, void *paths) {
    g_ptr_array_add(paths, g_strdup(path));
}

TEST(files_of_tiled_are_told_apart_and_claim_their_pictures) {
    assert_false(
        level_is_map(sandbox_text("sheet.json", "{\"frames\":[],\"meta\":{\"layers\":[]}}")));
    assert_false(level_is_support(sandbox_path("sheet.json")));
    assert_true(level_is_support(sandbox_text("t.json", "{\"tilewidth\":2,\"image\":\"t.png\"}")));
    assert_false(level_is_map(sandbox_path("t.json")));
    assert_true(level_is_map("A.TMX") && level_is_support("a.tx"));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    source_tracker tracker = {add_path, paths};
    source_track(&tracker);
    level_note_support(sandbox_path("t.json"));
    source_track(NULL);
    assert_true(g_ptr_array_find_with_equal_func(paths, sandbox_path("t.png"), g_str_equal, NULL));
}
