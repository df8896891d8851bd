#include "editor/dialog.h"

#include "packer/files.h"

enum { DEFAULT_WIDTH = 560, PADDING = 18, ANSWER_HEIGHT = 34, LABEL_WIDTH = 170, LIST_ROWS = 11 };

void dialog_free(dialog *box) {
    if (!box) return;
    dialog_free(box->under);
    for (int i = 0; i < DIALOG_FIELDS; i++) g_free(box->fields[i]);
    if (box->choices) g_ptr_array_unref(box->choices);
    g_free(box->message);
    g_free(box->folder);
    g_free(box);
}

dialog *dialog_open(editor *app, dialog wanted) {
    dialog_free(app->dialog);
    app->dialog = g_memdup2(&wanted, sizeof wanted);
    app->gui.focus = 0;
    app->gui.focus_next = true;
    return app->dialog;
}

void dialog_close(editor *app) {
    dialog *box = app->dialog;
    app->dialog = box ? g_steal_pointer(&box->under) : NULL;
    app->gui.focus_next = false;
    dialog_free(box);
}

void dialog_error(editor *app, GError *error) {
    if (!app->dialog)
        dialog_open(app, (dialog){.title = "That did not work", .answers = {{"Close", NULL}}});
    g_autofree char *inside = g_strconcat(app->folder, "/", NULL);
    GString *text = g_string_new(error->message);
    if (strlen(inside) > 2) g_string_replace(text, inside, "", 0);
    g_free(app->dialog->message);
    app->dialog->message = g_string_free(text, false);
    app->dialog->is_mistake = true;
    g_error_free(error);
}

static const dialog_answer *show_answers(ui *gui, const dialog *box, ph_rect row) {
    const dialog_answer *chosen = NULL;
    for (int i = DIALOG_ANSWERS; i-- > 0;) {
        const dialog_answer *answer = &box->answers[i];
        if (!answer->text) continue;
        ph_rect rect = ui_cut_right(&row, MAX(ui_text_width(answer->text) + 2 * PADDING, 100));
        ui_cut_right(&row, UI_GAP);
        if (ui_button(gui, rect, (ui_style){.text = answer->text, .chosen = i == 0}) ||
            (i == 0 && ui_key(gui, SDLK_RETURN)) || (!answer->step && ui_key(gui, SDLK_ESCAPE)))
            chosen = answer;
    }
    return chosen;
}

static void answer_with(editor *app, editor_callback *step) {
    if (!step || !app->dialog->stays) dialog_close(app);
    if (step) step(app);
    if (!app->level && !app->dialog && !app->finished) session_open(app);
}

void dialog_show(editor *app) {
    ui *gui = &app->gui;
    dialog *box = app->dialog;
    if (!box) return;
    ph_rect text = {0, 0, box->width ? box->width : DEFAULT_WIDTH, 0};
    if (box->message) ui_paragraph(&text, 0, box->message);
    int frame = 2 * PADDING + UI_ROW + ANSWER_HEIGHT + 4 * UI_GAP;
    int message_height = MIN(text.y, gui->screen.height - frame - box->height);
    ph_rect rect = {0, 0, text.width + 2 * PADDING, frame + box->height + message_height};
    rect.x = (gui->screen.width - rect.width) / 2;
    rect.y = MAX(
        MIN((gui->screen.height - frame - box->height) * 2 / 5, gui->screen.height - rect.height),
        0);
    if (app->level) ph_draw_rect(gui->screen, ph_color_translucent(PH_BLACK, PH_FIX(0.5)));
    ph_draw_rect(rect, UI_PANEL);
    ph_draw_rect_outline(rect, PH_GRAY);
    rect = ui_inset(rect, PADDING);
    ui_heading(gui, &rect, box->title);
    ui_cut_top(&rect, UI_GAP);
    ph_rect answers = ui_cut_bottom(&rect, ANSWER_HEIGHT), body = ui_cut_top(&rect, box->height);
    if (box->message) {
        text = ui_scroll(gui, rect, &box->message_scrolled, text.y);
        ui_paragraph(&text, box->is_mistake ? UI_ERROR : UI_TEXT, box->message);
        ui_clip(gui, gui->screen);
    }
    if (box->body) box->body(app, body);
    ui_clip(gui, gui->screen);
    const dialog_answer *chosen = show_answers(gui, box, answers);
    if (chosen || box->wanted)
        answer_with(app, chosen ? chosen->step : g_steal_pointer(&box->wanted));
}

static void set_field(dialog *box, int field, char *text) {
    g_free(box->fields[field]);
    box->fields[field] = text;
}

ph_rect dialog_field(editor *app, ph_rect *body, int field, const char *label, int width) {
    dialog *box = app->dialog;
    ph_rect row = ui_cut_top(body, UI_ROW + 2);
    ui_cut_top(body, UI_GAP);
    ui_label(&app->gui, ui_cut_left(&row, width ? LABEL_WIDTH : ui_text_width(label) + 2 * UI_GAP),
             UI_FAINT, label);
    char *typed = ui_field(&app->gui, ui_cut_left(&row, width ? width : row.width), label,
                           box->fields[field] ? box->fields[field] : "", UI_TEXT);
    if (typed) set_field(box, field, typed);
    ui_cut_left(&row, UI_GAP);
    return row;
}

static void take_choice(editor *app, const char *choice) {
    dialog *box = app->dialog;
    box->taking = true;
    GError *error = NULL;
    if (!box->take(app, choice, &error))
        dialog_error(app, error);
    else if (app->dialog && app->dialog->taking)
        dialog_close(app);
}

static void take_name(editor *app) {
    g_autofree char *name = g_strdup(app->dialog->fields[0]);
    take_choice(app, name);
}

static void show_choices(editor *app, ph_rect rect) {
    dialog *box = app->dialog;
    if (box->lists) dialog_field(app, &rect, 0, "Path", 0);
    ui_cut_bottom(&rect, UI_GAP);
    ph_draw_rect(rect, UI_SUNKEN);
    if (!box->choices->len)
        ui_label(&app->gui, ui_inset(rect, PADDING), UI_FAINT, "There are none.");
    ph_rect list = ui_scroll(&app->gui, rect, &box->scrolled, (int)box->choices->len * UI_ROW);
    for (guint i = 0; i < box->choices->len; i++) {
        const char *choice = box->choices->pdata[i];
        icon picture = g_str_has_suffix(choice, "/") ? ICON_FOLDER
                       : is_picture_path(choice)     ? ICON_PICTURE
                                                     : ICON_TILES;
        ui_style style = {
            .text = choice, .picture = box->lists ? picture : ICON_NONE, .flat = true};
        if (!ui_button(&app->gui, ui_cut_top(&list, UI_ROW), style)) continue;
        set_field(box, 0, box->lists ? path_full(choice, box->folder) : g_strdup(choice));
        box->wanted = box->lists ? box->answers[0].step : take_name;
    }
}

void dialog_choose(editor *app, const char *title, GPtrArray *choices, const char *subject,
                   dialog_callback *take) {
    dialog_open(app, (dialog){.title = title,
                              .width = 400,
                              .height = LIST_ROWS * UI_ROW,
                              .body = show_choices,
                              .answers = {[1] = {"Cancel", NULL}},
                              .stays = true,
                              .choices = choices,
                              .take = take,
                              .subject = subject});
}

bool is_picture_path(const char *path) {
    return FILE_ENDS_IN(path, PICTURE_ENDINGS);
}

char *dialog_typed_path(const editor *app, const char *typed) {
    g_autofree char *text = g_strstrip(g_strdup(typed ? typed : ""));
    /* Explorer puts a copied path in quotes. */
    if (SYSTEM_IS_WINDOWS) path_from_system(g_strstrip(g_strdelimit(text, "\"", ' ')));
    if (text[0] == '~' && (text[1] == '/' || !text[1]))
        return path_from_system(path_join(g_get_home_dir(), text + 1));
    return path_full(text, app->dialog->folder ? app->dialog->folder : app->folder);
}

static void list_folder(dialog *box, const char *folder) {
    g_autoptr(GPtrArray) files = texts_new();
    g_ptr_array_set_size(box->choices, 0);
    g_ptr_array_add(box->choices, g_strdup("../"));
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = path_join(folder, name);
        if (name[0] == '.') continue;
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(box->choices, g_strconcat(name, "/", NULL));
        else if (box->lists(path))
            g_ptr_array_add(files, g_strdup(name));
    }
    texts_sort_unique(box->choices);
    texts_sort_unique(files);
    g_ptr_array_extend_and_steal(box->choices, g_steal_pointer(&files));
    g_free(box->folder);
    box->folder = g_strdup(folder);
    box->scrolled = 0;
    set_field(box, 0, g_strdup(folder));
}

static void take_path(editor *app) {
    g_autofree char *path = dialog_typed_path(app, app->dialog->fields[0]);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        list_folder(app->dialog, path);
    else
        take_choice(app, path);
}

dialog *dialog_browse(editor *app, const char *title, bool (*lists)(const char *path),
                      dialog_callback *take) {
    dialog *box = dialog_open(app, (dialog){.title = title,
                                            .width = 640,
                                            .height = (LIST_ROWS + 2) * UI_ROW,
                                            .body = show_choices,
                                            .answers = {{"Choose", take_path}, {"Cancel", NULL}},
                                            .stays = true,
                                            .choices = texts_new(),
                                            .take = take,
                                            .lists = lists});
    g_autofree char *assets = files_find(app->folder, "assets");
    if (!assets) {
        list_folder(box, app->folder);
        return box;
    }
    g_autoptr(GPtrArray) unread = texts_new();
    g_autoptr(GPtrArray) files = files_under(assets, NULL, unread);
    for (guint i = 0; i < files->len; i++)
        if (lists(files->pdata[i]))
            g_ptr_array_add(box->choices, g_strdup((char *)files->pdata[i] + strlen(assets) + 1));
    g_ptr_array_add(box->choices, g_strdup("../"));
    box->folder = g_strdup(assets);
    set_field(box, 0, g_strdup(assets));
    return box;
}
