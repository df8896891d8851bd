/* Uses the editor through events, as the window does. */
#include "editor/fixture.h"
#include "gfx/frame.h"

static editor *editor_on(const char *path) {
    editor *app = editor_new((editor_options){0});
    assert_true(editor_open(app, path, NULL));
    return app;
}

static editor *small_editor(void) {
    g_autoptr(document) level = fixture_level("a.tmx", 5, 4);
    return editor_on(level->path);
}

static void press(editor *app, unsigned keys, int code) {
    editor_handle(app, (ui_event){UI_KEY, app->gui.event.at, keys, .code = code});
}

static void drag_pixels(editor *app, int button, unsigned keys, ph_point from, ph_point to) {
    editor_handle(app, (ui_event){UI_PRESS, from, keys, .code = button});
    editor_handle(app, (ui_event){UI_MOVE, {to.x, from.y}, .keys = keys});
    editor_handle(app, (ui_event){UI_MOVE, to, .keys = keys});
    editor_handle(app, (ui_event){UI_RELEASE, to, keys, .code = button});
}

/* Presses a tool's key, and drags round a corner between two places on the map. */
static void use(editor *app, int key, level_point from, level_point to) {
    press(app, 0, key);
    drag_pixels(app, UI_LEFT, 0, view_to_screen(app, from), view_to_screen(app, to));
}

#define CELL(x, y) ((level_point){16 * (x) + 8, 16 * (y) + 8})
#define assert_painted(app, rows) assert_cells((app)->level, (app)->tile_layer, rows)

TEST(tile_tools_paint_what_they_promise) {
    g_autoptr(editor) app = small_editor();
    use(app, SDLK_l, CELL(0, 0), CELL(3, 3));
    assert_painted(app, "1..../.1.../..1../...1./");
    app->brush->gids[0] = 2;
    use(app, SDLK_f, CELL(0, 3), CELL(0, 3));
    assert_painted(app, "1..../21.../221../2221./");
    use(app, SDLK_e, CELL(0, 2), CELL(2, 3));
    assert_painted(app, "1..../21.../...../22.1./");
    use(app, SDLK_i, CELL(0, 1), CELL(1, 1));
    press(app, 0, SDLK_x);
    use(app, SDLK_r, CELL(2, 0), CELL(4, 1));
    assert_painted(app, "1.121/21121/...../22.1./");
    use(app, SDLK_m, CELL(0, 3), CELL(1, 3));
    use(app, SDLK_m, CELL(0, 3), CELL(1, 2));
    assert_painted(app, "1.121/21121/.22../...1./");
    press(app, UI_CONTROL, SDLK_x);
    press(app, UI_CONTROL, SDLK_v);
    use(app, SDLK_b, CELL(0, 3), CELL(0, 3));
    assert_painted(app, "1.121/21121/...../22.1./");
    assert_int_equal(app->level->edits->done->len, 7);
}

TEST(the_canvas_shows_a_tile_in_its_own_colours) {
    g_autoptr(editor) app = small_editor();
    use(app, SDLK_b, CELL(1, 1), CELL(1, 1));
    press(app, 0, SDLK_h);
    editor_draw(app);
    ph_point inside = view_to_screen(app, CELL(1, 1)), outside = view_to_screen(app, CELL(2, 1));
    ph_platform_frame shown = ph_gfx_frame(0, 0);
    assert_int_equal(ph_frame_pixel(&shown, inside.x, inside.y), 0x646e8a);
    assert_int_equal(PH_RGB(ph_frame_pixel(&shown, outside.x, outside.y)), UI_PANEL);
}

TEST(objects_snap_as_they_are_placed_moved_and_resized) {
    g_autoptr(editor) app = small_editor();
    app->kind = g_intern_string("guard");
    use(app, SDLK_o, AT(23, 22), AT(23, 22));
    assert_int_equal(OBJECT_AT(app->level, 0)->bounds.bottom, 32);
    use(app, SDLK_v, AT(24, 24), AT(41, 39));
    assert_int_equal(OBJECT_AT(app->level, 0)->at.x, 40);
    assert_int_equal(OBJECT_AT(app->level, 0)->at.y, 40);
    app->placing = PLACE_SOLID;
    use(app, SDLK_o, AT(9, 7), AT(31, 17));
    use(app, SDLK_v, AT(8, 8), AT(1, 1));
    g_autofree char *text = unsaved_text(app->level);
    assert_contains(text, "type=\"solid\" x=\"0\" y=\"0\" width=\"32\" height=\"16\"");
}

TEST(a_path_is_clicked_out_and_gains_points_in_the_middle) {
    g_autoptr(editor) app = small_editor();
    static const level_point clicks[] = {{8, 8}, {40, 8}, {40, 40}, {8, 8}};
    press(app, 0, SDLK_p);
    for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++) use(app, 0, clicks[i], clicks[i]);
    use(app, 0, AT(40, 24), AT(56, 24));
    g_autofree char *text = unsaved_text(app->level);
    assert_contains(text, "<polygon points=\"0,0 32,0 48,16 32,32\"/>");
}

/* Types in the selected object's field that is `tabs` after its first. */
static void type_in_field(editor *app, int tabs, const char *text) {
    app->gui.focus_next = true;
    editor_draw(app);
    for (int i = 0; i < tabs; i++) press(app, 0, SDLK_TAB);
    editor_handle(app, (ui_event){UI_TYPING, .text = text});
    press(app, UI_CONTROL, SDLK_s);
}

TEST(fields_take_only_what_suits_their_type) {
    g_autoptr(editor) app = small_editor();
    app->kind = g_intern_string("guard");
    use(app, SDLK_o, CELL(1, 1), CELL(1, 1));
    type_in_field(app, 5, " 1.50 ");
    type_in_field(app, 6, "300");
    g_autofree char *text = text_of(app->level->path);
    assert_contains(text, "name=\"speed\" type=\"float\" value=\"1.5\"");
    assert_null(strstr(text, "shots"));
}

TEST(quitting_asks_first_and_a_crash_loses_nothing) {
    g_autoptr(editor) app = small_editor();
    use(app, SDLK_b, CELL(0, 0), CELL(1, 0));
    editor_tick(app, 5000);
    g_autofree char *path = g_strdup(app->level->path);
    editor_free(app);
    app = editor_on(path);
    editor_quit(app); /* without answering, which must not cost the draft */
    assert_true(app->finished);
    editor_free(app);
    app = editor_on(path);
    press(app, 0, SDLK_RETURN);
    assert_painted(app, "11./");
    press(app, UI_CONTROL, SDLK_q);
    press(app, 0, SDLK_ESCAPE);
    assert_false(app->finished);
    press(app, UI_CONTROL, SDLK_q);
    press(app, 0, SDLK_RETURN);
    assert_true(app->finished);
    assert_null(draft_find(app->level));
    g_autofree char *text = text_of(path);
    assert_contains(text, "1,1,0,0,0");
}

#define THEIRS MAP(1, 1, "by='teammate'", LAYER(1, 1, "", "0"))

static void assert_holds(const char *name, const char *part) {
    g_autofree char *text = text_of(sandbox_path(name));
    assert_contains(text, part);
}

/* Takes the default answer of every dialog, until there is none. */
static void accept_defaults(editor *app) {
    for (int i = 0; app->dialog && i < 5; i++) press(app, 0, SDLK_RETURN);
    assert_null(app->dialog);
}

static void save_and_quit(editor *app) {
    editor_tick(app, app->gui.now + 5000);
    accept_defaults(app);
    press(app, UI_CONTROL, SDLK_s);
    accept_defaults(app);
    press(app, UI_CONTROL, SDLK_q);
    accept_defaults(app);
    assert_true(app->finished);
}

TEST(an_unchanged_level_follows_its_file) {
    g_autoptr(editor) app = small_editor();
    sandbox_text("assets/a.tmx", THEIRS);
    assert_true(editor_tick(app, 5000));
    accept_defaults(app);
    assert_int_equal(app->level->model->tile_width, 2);
}

TEST(default_answers_keep_both_versions_of_a_level_that_two_people_changed) {
    g_autoptr(editor) app = small_editor();
    use(app, SDLK_b, CELL(0, 0), CELL(0, 0));
    sandbox_text("assets/a.mine.tmx", "earlier");
    sandbox_text("assets/a.tmx", THEIRS);
    save_and_quit(app);
    assert_holds("assets/a.tmx", "teammate");
    assert_holds("assets/a.mine.tmx", "earlier");
    assert_holds("assets/a.2.mine.tmx", "1,0,0,0,0");
}

TEST(replacing_a_changed_file_keeps_the_version_that_was_there) {
    g_autoptr(editor) app = small_editor();
    use(app, SDLK_b, CELL(0, 0), CELL(0, 0));
    sandbox_text("assets/a.tmx", "first");
    press(app, UI_CONTROL, SDLK_s);
    sandbox_text("assets/a.tmx", THEIRS);
    app->dialog->wanted = app->dialog->answers[1].step;
    editor_draw(app);
    assert_holds("assets/a.tmx", "1,0,0,0,0");
    assert_holds("assets/a.tmx.orig", "teammate");
}

TEST(a_reload_that_fails_on_merge_markers_leaves_them_alone) {
    for (int edits = 0; edits < 2; edits++) {
        g_autoptr(editor) app = small_editor();
        sandbox_text("assets/a.tmx", "<<<<<<< HEAD\n" THEIRS);
        editor_tick(app, 5000);
        press(app, 0, SDLK_RETURN);
        assert_true(app->dialog->is_mistake);
        accept_defaults(app);
        if (edits) use(app, SDLK_b, CELL(0, 0), CELL(0, 0));
        save_and_quit(app);
        assert_holds("assets/a.tmx", "<<<<<<< HEAD");
    }
}

TEST(a_draft_recovered_after_the_file_has_changed_does_not_replace_it) {
    g_autoptr(editor) app = small_editor();
    use(app, SDLK_b, CELL(0, 0), CELL(1, 0));
    editor_tick(app, 5000);
    editor_free(app);
    app = editor_on(sandbox_text("assets/a.tmx", THEIRS));
    accept_defaults(app);
    assert_painted(app, "11./");
    save_and_quit(app);
    assert_holds("assets/a.tmx", "teammate");
    assert_holds("assets/a.mine.tmx", "1,1,0,0,0");
}

TEST(a_tileset_and_a_level_are_each_saved_only_by_whoever_changed_them) {
    for (int theirs = 0; theirs < 2; theirs++) {
        g_autofree char *path = fixture_rich_level(false);
        g_autoptr(editor) app = editor_on(path);
        tileset_mark(app->level, 2, MARK_RISING);
        document_commit(app->level, "Mark");
        const char *name = theirs ? "assets/t.tsx" : "assets/rich.tmx";
        sandbox_text(name, THEIRS);
        save_and_quit(app);
        assert_holds(name, "teammate");
        assert_holds(theirs ? "assets/t.mine.tsx" : "assets/t.tsx", "<polygon");
    }
}

TEST(two_editors_on_one_level_each_keep_their_work) {
    g_autoptr(editor) first = small_editor();
    g_autoptr(editor) second = editor_on(first->level->path);
    use(first, SDLK_b, CELL(0, 0), CELL(0, 0));
    use(second, SDLK_b, CELL(1, 0), CELL(1, 0));
    editor_tick(first, 5000);
    save_and_quit(second);
    assert_true(g_file_test(first->level->draft, G_FILE_TEST_EXISTS));
    save_and_quit(first);
    assert_holds("assets/a.tmx", "\n0,1,0,0,0");
    assert_holds("assets/a.mine.tmx", "\n1,0,0,0,0");
}

static ph_point random_pixel(GRand *random, ph_rect rect) {
    return (ph_point){rect.x + g_rand_int_range(random, 0, rect.width),
                      rect.y + g_rand_int_range(random, 0, rect.height)};
}

/* Anything but opening, saving, playing and quitting. */
static void act_at_random(editor *app, GRand *random) {
    static const char plain[] = "belrftimvvoopxyzgckn-=\r\033\177\t", control[] = "zyxcvvad";
    static const char *const words[] = {"3", "guard", "0.5", "é<&", "#ff8000", "-7"};
    int choice = g_rand_int_range(random, 0, 100), pick = g_rand_int_range(random, 0, 1000);
    ph_rect panels = app->gui.screen;
    ui_cut_top(&panels, app->canvas.y);
    ph_point from = random_pixel(random, choice < 35 ? app->canvas : panels);
    ph_point to = random_pixel(random, ui_inset((ph_rect){from.x, from.y, 0, 0}, -30));
    if (choice < 65) {
        drag_pixels(app, pick % 9 ? UI_LEFT : UI_RIGHT, pick % 7 ? 0 : UI_SHIFT, from, to);
    } else if (choice < 83) {
        press(app, 0, plain[pick % (int)strlen(plain)]);
    } else if (choice < 92) {
        press(app, UI_CONTROL, control[pick % (int)strlen(control)]);
    } else if (choice < 99) {
        editor_handle(app, (ui_event){UI_TYPING, .text = words[pick % (int)G_N_ELEMENTS(words)]});
        press(app, 0, SDLK_TAB);
    } else if (level_resize(app->level, (picture_area){pick % 3 - 1, 1, 40 + pick % 20, 60},
                            NULL)) {
        tileset_add(app->level, sandbox_path("assets/t.png"), NULL);
        document_commit(app->level, "Resize");
        app->marquee = (picture_area){0};
    }
    if (app->dialog) press(app, 0, SDLK_ESCAPE);
    if (pick % 40 == 0) editor_draw(app);
}

TEST(undoing_random_edits_gives_back_the_original) {
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autofree char *path = fixture_rich_level(seed % 2);
        g_autoptr(editor) app = editor_on(path);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *original = unsaved_text(app->level);
        for (int i = 0; i < 500; i++) act_at_random(app, random);
        history *edits = app->level->edits;
        guint steps = edits->done->len;
        assert_true(steps > 25);
        g_autofree char *edited = unsaved_text(app->level);
        while (history_undo(edits)) continue;
        g_autofree char *undone = unsaved_text(app->level);
        assert_string_equal(undone, original);
        assert_false(document_is_changed(app->level));
        for (guint i = 0; i < steps; i++) history_redo(edits);
        g_autofree char *redone = unsaved_text(app->level);
        assert_string_equal(redone, edited);
        assert_true(document_save(app->level, NULL));
        g_autoptr(document) reopened = document_open(path, NULL);
        assert_non_null(reopened);
    }
}
