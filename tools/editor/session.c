/* Opening, saving, playing and leaving a level, and all that keeps work from being lost. */
#include "common/source.h"
#include "editor/dialog.h"
#include "editor/model/storage.h"
#include "level/level.h"
#include "packer/files.h"
#include "packer/packer.h"

#include <glib/gstdio.h>

enum { CHECK_EVERY = 1000 };

static const char *name_of(const char *path) {
    return strrchr(path, '/') + 1;
}

char *editor_title(const editor *app) {
    if (!app->level) return g_strdup("Phosphor editor");
    g_autofree char *name = g_filename_display_basename(app->level->path);
    return g_strdup_printf("%s%s%s - Phosphor editor", document_is_changed(app->level) ? "*" : "",
                           name, app->playing ? " (playing)" : "");
}

static void recover(editor *app) {
    GError *error = NULL;
    if (!draft_recover(app->level, app->offered_draft, &error)) dialog_error(app, error);
}

static void discard_draft(editor *app) {
    g_remove(app->offered_draft);
}

/* It is written again if a second editor on the same level has taken it away. */
static void keep_draft(editor *app) {
    const document *level = app->level;
    if (app->drag.type || (app->drafted == level->edits->revision && source_exists(level->draft)))
        return;
    app->drafted = level->edits->revision;
    g_autoptr(GError) error = NULL;
    if (!document_is_changed(level))
        draft_remove(level);
    else if (!draft_write(level, &error))
        editor_status(app, "Save often: %s", error->message);
}

static void start_tools(editor *app) {
    const document *level = app->level;
    tile_stamp *brush = stamp_new(1, 1);
    if (level->model->tilesets->len) brush->gids[0] = TILESET_AT(level, 0)->first_tile;
    app->layer = app->tile_layer = app->object_layer = app->path = NULL;
    app->listed = app->drafted = app->tileset = app->terrain = 0;
    app->placing = level->game->kinds->len ? PLACE_KIND : PLACE_SOLID;
    app->kind =
        level->game->kinds->len ? g_array_index(level->game->kinds, kind_entry, 0).name : "";
    memset(&app->scrolled, 0, sizeof app->scrolled);
    editor_select(app, NULL);
    g_clear_pointer(&app->brush, g_free);
    g_clear_pointer(&app->copied_tiles, g_free); /* since gids differ from level to level */
    g_ptr_array_set_size(app->copied_objects, 0);
    editor_refresh(app);
    ARRAY_EACH (const object_entry, entry, level->objects)
        if (entry->kind) app->object_layer = entry->layer->source.handle;
    app->tool = TOOL_BRUSH;
    editor_choose_brush(app, brush);
}

void session_start(editor *app, document *level) {
    if (app->level) draft_remove(app->level);
    g_autoptr(document) old = app->level; /* freed last, so that the new one has another address */
    bool is_same = old && strcmp(old->path, level->path) == 0;
    app->level = level;
    g_free(app->folder);
    app->folder = level->project ? g_strdup(level->project) : path_folder(level->path);
    start_tools(app);
    if (!is_same) editor_reset_view(app);
    dialog_free(g_steal_pointer(&app->dialog));
    g_free(app->offered_draft);
    app->offered_draft = draft_find(level);
    if (app->offered_draft)
        dialog_open(
            app,
            (dialog){
                .title = "Recover unsaved work?",
                .message = g_strdup_printf("An editor has left changes to %s that were not saved. "
                                           "Recovering them can be undone.",
                                           name_of(level->path)),
                .answers = {{"Recover", recover}, {"Discard", discard_draft}, {"Later", NULL}}});
}

static bool open_level(editor *app, const char *path, GError **error) {
    document *level = document_open(path, error);
    if (level) session_start(app, level);
    return level;
}

static void reload(editor *app) {
    GError *error = NULL;
    if (!open_level(app, app->level->path, &error)) dialog_error(app, error);
}

/* Gives whether there was anything to warn of. */
static bool warn_of_changes(editor *app) {
    const char *path = storage_changed_outside(app->level);
    if (!path) return false;
    bool changed = document_is_changed(app->level);
    dialog_answer theirs = {"Reload", reload}, mine = {"Keep editing", NULL};
    dialog_open(app, (dialog){.title = "Changed on disk",
                              .message = g_strdup_printf(
                                  "Another program has changed or removed %s.%s", name_of(path),
                                  changed ? " Reloading loses your unsaved changes." : ""),
                              .answers = {changed ? mine : theirs, changed ? theirs : mine}});
    return true;
}

/* Closes the dialog, and does what it had held up. */
static void proceed(editor *app) {
    editor_callback *then = app->dialog ? app->dialog->then : NULL;
    dialog_close(app);
    if (then) then(app);
}

static void finish_saving(editor *app, bool keep_theirs, const char *status) {
    GError *error = NULL;
    if (!storage_resolve(app->level, keep_theirs, &error) || !document_save(app->level, &error)) {
        dialog_error(app, error);
        return;
    }
    editor_status(app, "%s", status);
    proceed(app);
}

static void save_copy(editor *app) {
    finish_saving(app, true, "Saved a copy, with .mine in its name");
}

static void save_over(editor *app) {
    finish_saving(app, false, "Saved. The other version now ends in .orig");
}

void session_save(editor *app) {
    const char *path = storage_conflict(app->level);
    if (!path) {
        finish_saving(app, true, "Saved");
        return;
    }
    dialog_open(
        app,
        (dialog){.title = "Save beside other changes?",
                 .message =
                     g_strdup_printf("%s has changed on disk since your work began. You can save a "
                                     "copy beside it, with .mine in its name; or replace it, and "
                                     "keep the other version with .orig on the end.",
                                     name_of(path)),
                 .answers = {{"Save a copy", save_copy}, {"Replace", save_over}, {"Cancel", NULL}},
                 .stays = true,
                 .then = app->dialog ? app->dialog->then : NULL});
}

/* Runs `then` once it is known what is to become of unsaved work. */
static void leave_level(editor *app, editor_callback *then) {
    if (!app->level || !document_is_changed(app->level)) {
        then(app);
        return;
    }
    keep_draft(app);
    dialog_open(
        app, (dialog){.title = "Save changes?",
                      .message = g_strdup_printf("%s has changes that are not saved.",
                                                 name_of(app->level->path)),
                      .answers = {{"Save", session_save}, {"Discard", proceed}, {"Cancel", NULL}},
                      .stays = true,
                      .then = then});
}

static void finish(editor *app) {
    if (app->level) draft_remove(app->level);
    app->finished = true;
}

static void stop_playing(editor *app) {
    g_clear_pointer(&app->playing, playtest_free);
}

void editor_quit(editor *app) {
    if (app->gui.focus) editor_handle(app, (ui_event){.type = UI_BLUR, .at = app->gui.event.at});
    editor_cancel_drag(app);
    stop_playing(app);
    leave_level(app, finish);
}

static void offer_new(editor *app) {
    dialog_new_level(app, NULL);
}

static void offer_levels(editor *app) {
    dialog *box = dialog_browse(app, "Open a level", level_is_map, open_level);
    box->answers[2] = app->level ? box->answers[1] : (dialog_answer){"Quit", finish};
    box->answers[1] = (dialog_answer){"New level", offer_new};
}

void session_new(editor *app) {
    leave_level(app, offer_new);
}

void session_open(editor *app) {
    leave_level(app, offer_levels);
}

bool editor_open(editor *app, const char *path, GError **error) {
    bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (!is_folder && (source_exists(path) || !FILE_ENDS_IN(path, "tmx", "tmj", "json")))
        return open_level(app, path, error);
    g_autofree char *full = path_full(path, NULL);
    g_autofree char *inside = is_folder ? path_join(full, "level") : g_strdup(full);
    g_autofree char *project = packer_project_of(inside);
    g_free(app->folder);
    app->folder = project ? path_full(project, NULL) : path_folder(inside);
    if (is_folder)
        offer_levels(app);
    else
        dialog_new_level(app, full);
    return true;
}

void session_play(editor *app) {
    document *level = app->level;
    ph_point mouse = app->gui.event.at;
    bool is_pointing =
        ui_contains(app->canvas, mouse) && ui_contains(view_box(app, view_level_box(app)), mouse);
    const object_entry *player =
        playtest_player(level) ? playtest_player(level) : editor_only_selected(app);
    const char *note = !player       ? "The game starts as usual: to start at the cursor, give the "
                                       "player's object the name \"player\", or select it."
                       : is_pointing ? "The game starts at the cursor."
                                     : "The game starts as usual: to start elsewhere, point there "
                                       "and press F5.";
    keep_draft(app);
    GError *error = NULL;
    g_autofree char *folder =
        playtest_prepare(level, is_pointing ? player : NULL, view_to_map(app, mouse), &error);
    if (!folder) {
        dialog_error(app, error);
        return;
    }
    app->playing = playtest_start(level, folder, app->options.tool, app->options.game);
    dialog_open(app, (dialog){.title = "Playing",
                              .message = g_strconcat(note,
                                                     " Close its window to come back. The first "
                                                     "time, building it takes a little while.",
                                                     NULL),
                              .answers = {{"Stop", stop_playing}}});
}

static bool watch_game(editor *app) {
    char *failure = NULL;
    if (!playtest_is_over(app->playing, &failure)) return false;
    stop_playing(app);
    dialog_close(app);
    if (failure)
        dialog_open(app, (dialog){.title = "The game did not play",
                                  .width = 860,
                                  .message = failure,
                                  .is_mistake = true,
                                  .answers = {{"Close", NULL}}});
    return true;
}

bool editor_tick(editor *app, int64_t now) {
    ui *gui = &app->gui;
    int64_t tip_time = gui->still_since + UI_TIP_DELAY;
    bool redraw = (gui->now < tip_time && now >= tip_time) ||
                  (gui->now < app->status_until && now >= app->status_until);
    gui->now = now;
    if (app->playing) return watch_game(app) || redraw;
    if (!app->level || app->drag.type || now < app->next_check) return redraw;
    int64_t start = g_get_monotonic_time();
    keep_draft(app);
    /* The draft of a huge level is written less often, so that it takes 1% of the time at most. */
    app->next_check = now + MAX(CHECK_EVERY, (g_get_monotonic_time() - start) / 10);
    return (!app->dialog && !gui->focus && warn_of_changes(app)) || redraw;
}
