#include "editor/fixture.h"
#include "packer/files.h"
#include "packer/packer.h"

#include <glib/gstdio.h>
#include <unistd.h>

static tiled_node *layer_named(const document *level, const char *name) {
    for (guint i = 0; i < level->model->layers->len; i++)
        if (tiled_says(LAYER_AT(level, i)->source.handle, "name", name))
            return LAYER_AT(level, i)->source.handle;
    return NULL;
}

static document *rich_level(bool infinite) {
    g_autofree char *path = fixture_rich_level(infinite);
    return document_open(path, NULL);
}

static void add_guard(document *level) {
    object_add(level, layer_named(level, "actors"), "guard", "point", (level_point){40, 24});
    document_commit(level, "Place");
}

TEST(a_turned_stamp_moves_and_turns_its_tiles) {
    g_autofree tile_stamp *pair = stamp_new(2, 1);
    pair->gids[0] = 1, pair->gids[1] = 2 | CELL_FLIP_X;
    g_autofree tile_stamp *turned = stamp_turned(pair, STAMP_CLOCKWISE);
    assert_int_equal(turned->height, 2);
    assert_int_equal(turned->gids[0], 0xa0000001); /* as Tiled writes a quarter turn */
    assert_int_equal(turned->gids[1], 0xe0000002);
    g_autofree tile_stamp *flipped = stamp_turned(pair, STAMP_FLIP_X);
    assert_int_equal(flipped->gids[0], 2);
    assert_int_equal(flipped->gids[1], 0x80000001);
}

TEST(terrain_joins_by_edges_and_by_corners) {
    g_autoptr(document) level = rich_level(true);
    g_autoptr(GArray) terrains = terrains_list(level);
    tiled_node *layer = layer_named(level, "bare");
    const terrain *edges = &g_array_index(terrains, terrain, 0), *corners = edges + 1;
    terrain_paint(level, layer, (ph_point){0, 0}, edges, false);
    assert_cells(level, layer, "1./../");
    terrain_paint(level, layer, (ph_point){1, 0}, edges, false);
    terrain_paint(level, layer, (ph_point){1, 1}, edges, false);
    assert_cells(level, layer, "3d./.2./");
    terrain_paint(level, layer, (ph_point){1, 0}, edges, true);
    assert_cells(level, layer, "1../.1./");
    history_cancel(level->edits);
    terrain_paint(level, layer, (ph_point){1, 1}, corners, false);
    assert_cells(level, layer, "jnl./kwt./iqp./..../");
}

TEST(resizing_moves_tiles_and_objects_together) {
    g_autoptr(document) level = fixture_level("a.tmx", 3, 2);
    tiled_node *ground = layer_named(level, "ground");
    tiles_set(level, ground, 0, 0, 1);
    tiles_set(level, ground, 2, 1, 2);
    add_guard(level);
    assert_true(level_resize(level, (picture_area){1, 2, 3, 4}, NULL));
    document_commit(level, "Resize");
    assert_cells(level, ground, "..../..../.1../..../");
    assert_int_equal(OBJECT_AT(level, 0)->at.x, 56);
    assert_int_equal(OBJECT_AT(level, 0)->at.y, 56);
    assert_false(level_resize(level, (picture_area){0, 0, 2001, 4}, NULL));
}

TEST(mistakes_name_their_cause) {
    static const char *const cases[][3] = {{"sped", "1", "did you mean \"speed\"?"},
                                           {"shots", "256", "a number that fits the field"},
                                           {"speed", "fast", "make it a number"},
                                           {"route", "9", "an object of the level"},
                                           {"motto", "onward", "make it shorter"}};
    g_autoptr(document) level = fixture_level("a.tmx", 3, 2);
    add_guard(level);
    tiled_node *guard = OBJECT_AT(level, 0)->node;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_null(OBJECT_AT(level, 0)->mistake);
        property_set(level, guard, cases[i][0], NULL, cases[i][1]);
        document_refresh(level);
        assert_contains(OBJECT_AT(level, 0)->mistake, cases[i][2]);
        history_cancel(level->edits);
        document_refresh(level);
    }
    object_set_class(level, guard, "gaurd");
    document_refresh(level);
    assert_contains(OBJECT_AT(level, 0)->mistake, "did you mean \"guard\"?");
}

TEST(pasted_objects_link_to_each_other) {
    g_autoptr(document) level = rich_level(false);
    g_autoptr(GPtrArray) pair = g_ptr_array_new();
    g_ptr_array_add(pair, document_object(level, 3)->node);
    g_ptr_array_add(pair, document_object(level, 4)->node);
    g_ptr_array_unref(
        objects_paste(level, layer_named(level, "actors"), pair, (level_point){8, 0}));
    document_commit(level, "Paste");
    assert_int_equal(
        level_property_named(document_object(level, 6)->object->properties, "route")->number, 5);
    assert_int_equal(document_object(level, 5)->at.x, 18);
}

TEST(each_spelling_is_saved_as_itself_and_compiles) {
    static const char *const cases[][2] = {{"a.tmx", "type=\"guard\""},
                                           {"a.tmj", "\"type\": \"guard\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(document) level = fixture_level(cases[i][0], 3, 2);
        tiles_set(level, layer_named(level, "ground"), 1, 1, 4);
        add_guard(level);
        assert_true(document_is_changed(level));
        assert_true(document_save(level, NULL));
        assert_false(document_is_changed(level));
        g_autofree char *text = text_of(level->path);
        assert_contains(text, cases[i][1]);
        g_autoptr(compiled_level) compiled = sandbox_compile(level->path, (level_options){0}, NULL);
        assert_int_equal(compiled->spawns->len, 1);
    }
}

TEST(a_new_level_never_replaces_a_file_or_leaves_a_broken_one) {
    fixture_start();
    g_autofree char *path = g_strdup(sandbox_text("assets/old.tmx", "mine"));
    assert_null(level_create((level_settings){path, NULL, 4, 4, 16}, NULL));
    g_autofree char *text = text_of(path);
    assert_string_equal(text, "mine");
    g_autofree char *other = g_strdup(sandbox_path("assets/new.tmx"));
    assert_null(level_create((level_settings){other, path, 4, 4, 16}, NULL));
    assert_false(g_file_test(other, G_FILE_TEST_EXISTS));
}

TEST(saving_keeps_links_and_rights_and_what_is_unknown) {
    g_autofree char *real = fixture_rich_level(false);
    assert_int_equal(symlink(real, sandbox_path("assets/link.tmx")), 0);
    g_chmod(real, 0600);
    g_autoptr(document) level = document_open(sandbox_path("assets/link.tmx"), NULL);
    g_autofree char *tileset = text_of(sandbox_path("assets/t.tsx"));
    add_guard(level);
    assert_true(document_save(level, NULL));
    GStatBuf status;
    g_stat(real, &status);
    assert_int_equal(status.st_mode & 0777, 0600);
    g_autofree char *text = text_of(real);
    assert_contains(text, "y=\"24\"");
    assert_contains(text, "mood=\"calm\"");
    assert_contains(text, "<!-- kept -->");
    assert_contains(text, "<part/>");
    g_autofree char *untouched = text_of(sandbox_path("assets/t.tsx"));
    assert_string_equal(untouched, tileset);
    g_chmod(real, 0400);
    assert_false(document_save(level, NULL));
}

TEST(a_draft_brings_back_the_level_and_its_tileset) {
    g_autoptr(document) level = rich_level(true);
    tileset_mark(level, 2, MARK_RISING);
    tiles_set(level, layer_named(level, "bare"), -5, 7, 2);
    add_guard(level);
    assert_true(draft_write(level, NULL));
    g_autoptr(document) again = document_open(level->path, NULL);
    g_autofree char *draft = draft_find(again);
    assert_true(draft_recover(again, draft, NULL) && document_is_changed(again));
    g_autofree char *lost = unsaved_text(level);
    g_autofree char *found = unsaved_text(again);
    assert_string_equal(found, lost);
    assert_true(document_save(again, NULL));
    assert_null(draft_find(again));
    assert_null(draft_find(level));
    g_autofree char *tileset = text_of(sandbox_path("assets/t.tsx"));
    assert_contains(tileset, "points=\"0,2 2,0 2,2\"");
}

TEST(a_playtest_moves_the_player_in_a_copy_alone) {
    g_autoptr(document) level = rich_level(false);
    g_autofree char *before = text_of(level->path);
    for (int round = 0; round < 2; round++) {
        g_autofree char *folder =
            playtest_prepare(level, playtest_player(level), (level_point){33, 44}, NULL);
        g_autoptr(GHashTable) copies = playtest_copies(folder);
        g_autofree char *copy = text_of(g_hash_table_lookup(copies, level->path));
        assert_contains(copy, "type=\"hero\" x=\"33\" y=\"44\"");
    }
    g_autofree char *after = text_of(level->path);
    assert_string_equal(after, before);
    assert_int_equal(playtest_player(level)->at.x, 50);
    assert_false(document_is_changed(level));
}

TEST(a_level_that_is_a_picture_keeps_its_size_when_it_gains_tiles) {
    fixture_start();
    g_autoptr(document) level = document_open(
        sandbox_text("assets/a.tmx",
                     MAP(1, 1, "", "<imagelayer><image source='hero.png'/></imagelayer>")),
        NULL);
    assert_int_equal(document_cells(level).width, 6);
    layer_add(level, NULL, LAYER_TILES, "ground");
    assert_int_equal(tiled_int(level->map, "width", 0), 6);
    assert_int_equal(tiled_int(level->map, "height", 0), 8);
}

TEST(painting_an_infinite_map_adds_chunks_where_tiled_would) {
    g_autoptr(document) level = rich_level(true);
    tiles_set(level, layer_named(level, "bare"), -1, 16, 5);
    g_autofree char *text = unsaved_text(level);
    assert_contains(text, "<chunk x=\"-16\" y=\"16\" width=\"16\" height=\"16\">\n"
                          "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,\n");
}

static uint32_t color_of(const level_tile *tile) {
    g_autoptr(rgba_picture) picture = level_tile_picture(tile, NULL);
    rgba pixel = picture->pixels[0];
    return (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

TEST(a_tileset_that_gains_a_row_paints_its_own_tiles_and_moves_no_others) {
    fixture_start();
    sandbox_picture("assets/t.png", "RR/RR/GG/GG/YY/YY/");
    sandbox_picture("assets/u.png", "BB/BB/");
    g_autoptr(document) level = document_open(
        sandbox_text(
            "assets/a.tmx",
            MAP(4, 1, "",
                TILESET("") "<tileset firstgid='2' tilewidth='2' tileheight='2'><image "
                            "source='u.png'/></tileset>" LAYER(
                                4, 1, "name='L'", "1,2147483650,0,0") "<objectgroup><object "
                                                                      "gid='2'/></objectgroup>")),
        NULL);
    assert_false(document_is_changed(level));
    for (int id = 1; id < 3; id++)
        tiles_set(level, layer_named(level, "L"), id + 1, 0,
                  TILESET_AT(level, 0)->first_tile + (uint32_t)id);
    assert_true(document_save(level, NULL));
    g_autoptr(level_model) saved = level_read(level->path, NULL);
    const level_layer *layers = &g_array_index(saved->layers, level_layer, 0);
    const uint32_t *cells = g_array_index(layers[0].blocks, level_block, 0).cells;
    for (int i = 0; i < 4; i++)
        assert_int_equal(color_of(level_tile_of(saved, cells[i])), sandbox_color("RBGY"[i]));
    assert_int_equal(cells[1] & CELL_FLAGS, CELL_FLIP_X);
    assert_int_equal(color_of(g_array_index(layers[1].objects, level_object, 0).tile),
                     sandbox_color('B'));
}

TEST(a_draft_of_the_released_editor_is_recovered_but_replaces_nothing_unasked) {
    g_autoptr(document) level = fixture_level("a.tmx", 3, 2);
    const char *text = MAP(7, 1, "", "");
    g_autoptr(GVariant) entries = g_variant_ref_sink(g_variant_new_parsed(
        "[(%^ay, %@ay)]", level->path,
        g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, text, strlen(text), 1)));
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, level->path, -1);
    g_autofree char *path =
        g_build_filename(g_get_user_state_dir(), "phosphor", "drafts", name, NULL);
    assert_true(draft_write(level, NULL));
    assert_true(g_file_set_contents(path, g_variant_get_data(entries),
                                    (gssize)g_variant_get_size(entries), NULL));
    g_autofree char *found = draft_find(level);
    assert_true(draft_recover(level, found, NULL));
    assert_int_equal(level->model->columns, 7);
    assert_false(document_save(level, NULL));
}

TEST(a_playtest_packs_a_level_whose_file_is_gone_and_whose_tileset_is_outside_the_project) {
    fixture_start();
    sandbox_picture("art/t.png", "RG/BW/");
    sandbox_text("art/t.tsx", TILESET(""));
    sandbox_text("inner/game.ini", "");
    const char *map =
        MAP(1, 1, "", "<tileset firstgid='1' source='../../art/t.tsx'/>" LAYER(1, 1, "", "1"));
    g_autoptr(document) level = document_open(sandbox_text("inner/assets/a.tmx", map), NULL);
    g_autofree char *folder = playtest_prepare(level, NULL, AT(0, 0), NULL);
    g_autoptr(GHashTable) copies = playtest_copies(folder);
    files_remove_tree(level->path);
    g_autoptr(packed_game) game =
        packer_run(&(packer_request){.folder = level->project, .copies = copies});
    assert_contains(game->header, "LEVEL_A");
}

TEST(maps_that_are_not_orthogonal_and_ldtk_projects_are_refused_by_name) {
    static const char *const cases[][3] = {
        {"a.tmx", "<map orientation='isometric' tilewidth='4' tileheight='2'/>", "is isometric"},
        {"a.tmx", "<map orientation='hexagonal' tilewidth='4' tileheight='2'/>", "is hexagonal"},
        {"a.ldtk", "{}", "edit this in LDtk"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(document_open(sandbox_text(cases[i][0], cases[i][1]), &error));
        assert_contains(error->message, cases[i][2]);
    }
}
