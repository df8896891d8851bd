/* Opening, saving, playing and leaving a level, and all that keeps work from being lost. */
#include "common/source.h"
#include "editor/dialog.h"
#include "editor/model/storage.h"
#include "packer/files.h"
#include "packer/packer.h"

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
    app->owns_draft = draft_recover(app->level, &error);
    if (error) dialog_complain(app, error);
}

static void forget_draft(editor *app) {
    draft_remove(app->level);
    app->owns_draft = false;
}

static void keep_draft(editor *app) {
    if (app->drag.type || app->drafted == app->level->edits->revision) return;
    app->drafted = app->level->edits->revision;
    g_autoptr(GError) error = NULL;
    if (document_is_changed(app->level))
        app->owns_draft |= draft_write(app->level, &error);
    else if (app->owns_draft)
        forget_draft(app);
    if (error) editor_say(app, "Save often: %s", error->message);
}

static void start_tools(editor *app) {
    const document *level = app->level;
    tile_stamp *brush = stamp_new(1, 1);
    if (level->tilesets->len) brush->gids[0] = TILESET_AT(level, 0)->first_gid;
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
    for (guint i = 0; i < level->objects->len; i++)
        if (OBJECT_AT(level, i)->kind)
            app->object_layer = LAYER_AT(level, OBJECT_AT(level, i)->layer)->node;
    app->tool = TOOL_BRUSH;
    editor_choose_brush(app, brush);
}

void session_adopt(editor *app, document *level) {
    if (app->owns_draft) forget_draft(app);
    g_autoptr(document) old = app->level; /* freed last, so that the new one has another address */
    bool is_same = old && strcmp(old->path, level->path) == 0;
    app->level = level;
    g_free(app->folder);
    app->folder = level->project ? g_strdup(level->project) : g_path_get_dirname(level->path);
    start_tools(app);
    if (!is_same) editor_reset_view(app);
    dialog_free(g_steal_pointer(&app->dialog));
    if (draft_exists(level))
        dialog_open(app, (dialog){.title = "Recover unsaved work?",
                                  .message = g_strdup_printf(
                                      "The editor ended with changes to %s that were not saved. "
                                      "Recovering them can be undone.",
                                      name_of(level->path)),
                                  .answers = {{"Recover", recover}, {"Discard", forget_draft}}});
}

static bool open_level(editor *app, const char *path, GError **error) {
    document *level = document_open(path, error);
    if (level) session_adopt(app, level);
    return level;
}

static void reload(editor *app) {
    GError *error = NULL;
    if (open_level(app, app->level->path, &error)) return;
    storage_overrule(app->level); /* or it would ask again at once */
    dialog_complain(app, error);
}

static void keep_mine(editor *app) {
    storage_overrule(app->level);
    editor_say(app, "Saving will replace the other program's changes");
}

/* Gives whether there was anything to warn of. */
static bool warn_of_changes(editor *app) {
    const char *path = storage_changed_outside(app->level);
    if (!path) return false;
    bool changed = document_is_changed(app->level);
    dialog_answer theirs = {"Reload", reload}, mine = {"Keep mine", keep_mine};
    dialog_open(app, (dialog){.title = "Changed on disk",
                              .message = g_strdup_printf(
                                  "Another program has changed or removed %s.%s", name_of(path),
                                  changed ? " Reloading loses your unsaved changes." : ""),
                              .answers = {changed ? mine : theirs, changed ? theirs : mine}});
    return true;
}

static bool save(editor *app) {
    GError *error = NULL;
    if (warn_of_changes(app)) return false;
    if (!document_save(app->level, &error)) {
        dialog_complain(app, error);
        return false;
    }
    editor_say(app, "Saved %s", name_of(app->level->path));
    return true;
}

void session_save(editor *app) {
    save(app);
}

static void go_on(editor *app) {
    editor_step *then = app->dialog->then;
    dialog_close(app);
    then(app);
}

static void save_and_go_on(editor *app) {
    if (save(app)) go_on(app);
}

/* Runs `then` once it is known what is to become of unsaved work. */
static void leave_level(editor *app, editor_step *then) {
    if (!app->level || !document_is_changed(app->level)) {
        then(app);
        return;
    }
    keep_draft(app);
    dialog_open(
        app, (dialog){.title = "Save changes?",
                      .message = g_strdup_printf("%s has changes that are not saved.",
                                                 name_of(app->level->path)),
                      .answers = {{"Save", save_and_go_on}, {"Discard", go_on}, {"Cancel", NULL}},
                      .stays = true,
                      .then = then});
}

static void finish(editor *app) {
    if (app->owns_draft) forget_draft(app);
    app->finished = true;
}

static void stop_playing(editor *app) {
    g_clear_pointer(&app->playing, trial_free);
}

void editor_quit(editor *app) {
    if (app->kit.focus) editor_handle(app, (ui_event){.type = UI_BLUR, .at = app->kit.event.at});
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
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autofree char *inside = is_folder ? g_build_filename(full, "level", NULL) : g_strdup(full);
    g_autofree char *project = packer_project_of(inside);
    g_free(app->folder);
    app->folder = project ? g_canonicalize_filename(project, NULL) : g_path_get_dirname(inside);
    if (is_folder)
        offer_levels(app);
    else
        dialog_new_level(app, full);
    return true;
}

void session_play(editor *app) {
    document *level = app->level;
    ph_point mouse = app->kit.event.at;
    bool is_pointing =
        ui_contains(app->canvas, mouse) && ui_contains(view_box(app, view_level_box(app)), mouse);
    const object_entry *player =
        trial_player(level) ? trial_player(level) : editor_only_selected(app);
    const char *note = !player       ? "The game starts as usual: to start at the cursor, give the "
                                       "player's object the name \"player\", or select it."
                       : is_pointing ? "The game starts at the cursor."
                                     : "The game starts as usual: to start elsewhere, point there "
                                       "and press F5.";
    keep_draft(app);
    GError *error = NULL;
    g_autofree char *folder =
        trial_prepare(level, is_pointing ? player : NULL, view_to_map(app, mouse), &error);
    if (!folder) {
        dialog_complain(app, error);
        return;
    }
    app->playing = trial_start(level, folder, app->options.tool, app->options.game);
    dialog_open(app, (dialog){.title = "Playing",
                              .message = g_strconcat(note,
                                                     " Close its window to come back. The first "
                                                     "time, building it takes a little while.",
                                                     NULL),
                              .answers = {{"Stop", stop_playing}}});
}

static bool watch_game(editor *app) {
    char *complaint = NULL;
    if (!trial_is_over(app->playing, &complaint)) return false;
    stop_playing(app);
    dialog_close(app);
    if (complaint)
        dialog_open(app, (dialog){.title = "The game did not play",
                                  .width = 860,
                                  .message = complaint,
                                  .is_mistake = true,
                                  .answers = {{"Close", NULL}}});
    return true;
}

bool editor_tick(editor *app, int64_t now) {
    ui *kit = &app->kit;
    int64_t tip_time = kit->still_since + UI_TIP_DELAY;
    bool redraw = (kit->now < tip_time && now >= tip_time) ||
                  (kit->now < app->status_until && now >= app->status_until);
    kit->now = now;
    if (app->playing) return watch_game(app) || redraw;
    if (!app->level || app->drag.type || now < app->next_check) return redraw;
    int64_t start = g_get_monotonic_time();
    keep_draft(app);
    /* The draft of a huge level is written less often, so that it takes 1% of the time at most. */
    app->next_check = now + MAX(CHECK_EVERY, (g_get_monotonic_time() - start) / 10);
    return (!app->dialog && !kit->focus && warn_of_changes(app)) || redraw;
}
