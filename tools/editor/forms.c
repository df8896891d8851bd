/* The dialogs that make and resize a level, and the help. */
#include "editor/dialog.h"
#include "packer/files.h"

enum { NAME, BACKDROP, COLUMNS, ROWS, TILE_SIDE };
enum { FORM_ROW = UI_ROW + 2 + UI_GAP, NUMBER_WIDTH = 90, ANCHORS = 3 };

static int number_in(const editor *app, int field) {
    double number = 0;
    return tiled_parse_number(app->dialog->fields[field], &number) ? (int)CLAMP(number, 0, INT_MAX)
                                                                   : 0;
}

static void create(editor *app) {
    const dialog *box = app->dialog;
    g_autofree char *typed = dialog_typed_path(app, box->fields[NAME]);
    g_autofree char *path =
        g_strconcat(typed, FILE_ENDS_IN(typed, "tmx", "tmj", "json") ? "" : ".tmx", NULL);
    g_autofree char *backdrop =
        *box->fields[BACKDROP] ? dialog_typed_path(app, box->fields[BACKDROP]) : NULL;
    GError *error = NULL;
    document *level = NULL;
    if (g_file_test(typed, G_FILE_TEST_IS_DIR))
        mistake(&error, typed, 0, "this is a folder; give the level a name");
    else
        level = level_create((level_settings){path, backdrop, number_in(app, COLUMNS),
                                              number_in(app, ROWS), number_in(app, TILE_SIDE)},
                             &error);
    if (level)
        session_start(app, level);
    else
        dialog_error(app, error);
}

static bool take_backdrop(editor *app, const char *path, GError **error) {
    (void)error;
    char **field = &app->dialog->under->fields[BACKDROP];
    g_free(*field);
    *field = g_strdup(path);
    return true;
}

static void browse_backdrops(editor *app) {
    dialog *form = g_steal_pointer(&app->dialog);
    dialog_browse(app, "Choose a backdrop", is_picture_path, take_backdrop)->under = form;
}

static void show_new_level(editor *app, ph_rect body) {
    ui *gui = &app->gui;
    ui_label(gui, dialog_field(app, &body, NAME, "Name", 300), UI_FAINT, ".tmx or .tmj");
    if (ui_button(gui, dialog_field(app, &body, BACKDROP, "Backdrop", 300),
                  (ui_style){.text = "Browse", .picture = ICON_OPEN}))
        app->dialog->wanted = browse_backdrops;
    ui_label(gui, dialog_field(app, &body, TILE_SIDE, "Tile size", NUMBER_WIDTH), UI_FAINT,
             "pixels");
    if (*app->dialog->fields[BACKDROP]) {
        ui_paragraph(&body, UI_FAINT, "The level will be the size of the picture.");
        return;
    }
    ui_label(gui, dialog_field(app, &body, COLUMNS, "Width", NUMBER_WIDTH), UI_FAINT, "tiles");
    ui_label(gui, dialog_field(app, &body, ROWS, "Height", NUMBER_WIDTH), UI_FAINT, "tiles");
}

/* Beside the project's other levels, or else in its assets. */
static char *folder_for_levels(const editor *app) {
    if (app->level) return path_folder(app->level->path);
    g_autofree char *assets = files_find(app->folder, "assets");
    g_autofree char *levels = assets ? files_find(assets, "levels") : NULL;
    return g_strdup(levels ? levels : assets ? assets : app->folder);
}

void dialog_new_level(editor *app, const char *path) {
    dialog_open(app,
                (dialog){.title = "New level",
                         .width = 620,
                         .height = DIALOG_FIELDS * FORM_ROW,
                         .body = show_new_level,
                         .answers = {{"Create", create}, {"Cancel", NULL}},
                         .stays = true,
                         .fields = {[NAME] = path ? g_path_get_basename(path) : g_strdup("level"),
                                    [BACKDROP] = g_strdup(""),
                                    [COLUMNS] = g_strdup("60"),
                                    [ROWS] = g_strdup("20"),
                                    [TILE_SIDE] = g_strdup_printf(
                                        "%d", app->level ? app->level->model->tile_width : 16)},
                         .folder = path ? path_folder(path) : folder_for_levels(app)});
}

static void resize(editor *app) {
    picture_area old = document_cells(app->level);
    picture_area wanted = {0, 0, number_in(app, COLUMNS), number_in(app, ROWS)};
    wanted.x = (int)(((int64_t)wanted.width - old.width) * (app->dialog->anchor % ANCHORS) / 2);
    wanted.y = (int)(((int64_t)wanted.height - old.height) * (app->dialog->anchor / ANCHORS) / 2);
    GError *error = NULL;
    if (!level_resize(app->level, wanted, &error)) {
        dialog_error(app, error);
        return;
    }
    document_commit(app->level, "Resize level");
    app->marquee = (picture_area){0};
    dialog_close(app);
    view_pan(app, (ph_point){0, 0});
}

static void show_resize(editor *app, ph_rect body) {
    ui *gui = &app->gui;
    ui_label(gui, dialog_field(app, &body, COLUMNS, "Width", NUMBER_WIDTH), UI_FAINT, "tiles");
    ui_label(gui, dialog_field(app, &body, ROWS, "Height", NUMBER_WIDTH), UI_FAINT, "tiles");
    ph_rect label = ui_cut_left(&body, 170);
    ui_label(gui, ui_cut_top(&label, UI_ROW), UI_FAINT, "Keep it at");
    for (int i = 0; i < ANCHORS * ANCHORS; i++) {
        ph_rect rect = {body.x + i % ANCHORS * (UI_ROW + 2), body.y + i / ANCHORS * (UI_ROW + 2),
                        UI_ROW + 2, UI_ROW + 2};
        bool chosen = app->dialog->anchor == i;
        if (ui_button(gui, rect,
                      (ui_style){.picture = chosen ? ICON_TILES : ICON_NONE, .chosen = chosen}))
            app->dialog->anchor = i;
    }
}

void dialog_resize(editor *app) {
    picture_area cells = document_cells(app->level);
    dialog_open(app, (dialog){.title = "Resize level",
                              .width = 420,
                              .height = (2 + ANCHORS) * FORM_ROW,
                              .body = show_resize,
                              .answers = {{"Resize", resize}, {"Cancel", NULL}},
                              .stays = true,
                              .fields = {[COLUMNS] = g_strdup_printf("%d", cells.width),
                                         [ROWS] = g_strdup_printf("%d", cells.height)}});
}

enum { HELP_ROW = 24, HELP_ROWS = 18, HELP_COLUMNS = 3 };

static void help_row(ui *gui, ph_rect body, int *count, icon picture, const char *what,
                     const char *how) {
    int width = body.width / HELP_COLUMNS, number = (*count)++;
    ph_rect row = {body.x + number / HELP_ROWS * width, body.y + number % HELP_ROWS * HELP_ROW,
                   width - 3 * UI_GAP, HELP_ROW};
    icon_draw(picture, ui_cut_left(&row, ICON_SIDE), false);
    ui_cut_left(&row, 2 * UI_GAP);
    ui_label(gui, ui_cut_right(&row, ui_text_width(how)), UI_ACCENT, how);
    ui_label(gui, row, UI_TEXT, what);
}

static void help_rows(ui *gui, ph_rect body, int *count, const action *list) {
    for (const action *act = list; act->name; act++) {
        g_autofree char *shortcut = action_shortcut(act);
        if (*act->name) help_row(gui, body, count, act->picture, act->name, shortcut);
    }
}

static void show_help(editor *app, ph_rect body) {
    static const char *const gestures[][2] = {
        {"Scroll", "Wheel"},      {"Sideways", "Shift+wheel"},  {"Zoom", "Ctrl+wheel"},
        {"Pan", "Space+drag"},    {"Pick tiles", "Right-drag"}, {"Nudge", "Arrows"},
        {"No snap", "Ctrl+drag"}, {"Drop point", "Right-click"}};
    ui *gui = &app->gui;
    int count = 0;
    help_rows(gui, body, &count, tool_actions);
    help_rows(gui, body, &count, corner_actions);
    count = HELP_ROWS;
    help_rows(gui, body, &count, toolbar_actions);
    help_rows(gui, body, &count, other_actions);
    for (size_t i = 0; i < G_N_ELEMENTS(gestures); i++)
        help_row(gui, body, &count, ICON_NONE, gestures[i][0], gestures[i][1]);
}

void dialog_help(editor *app) {
    dialog_open(app, (dialog){.title = "Keys and tools",
                              .width = 900,
                              .height = HELP_ROWS * HELP_ROW,
                              .body = show_help,
                              .answers = {{"Close", NULL}}});
}
