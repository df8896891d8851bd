/* The properties of the selected object, or else of the current layer and the level. */
#include "editor/dialog.h"
#include "packer/files.h"

enum { LABEL_WIDTH = 124 };

typedef struct form {
    editor *app;
    ph_rect rest;
    tiled_node *owner;
    const object_entry *object; /* if the owner is one */
} form;

static ph_rect labelled_row(form *sheet, const char *label, ph_color color, const char *tip) {
    ph_rect row = ui_cut_top(&sheet->rest, UI_ROW), left = ui_cut_left(&row, LABEL_WIDTH);
    ui_cut_right(&left, 2);
    ui_label(&sheet->app->kit, left, color, label);
    ui_tip(&sheet->app->kit, left, tip);
    return row;
}

/* What has been typed, if it suits the field; otherwise NULL, and the status bar says why. */
static char *typed_value(form *sheet, ph_rect rect, const field_entry *field, const char *text,
                         ph_color color) {
    editor *app = sheet->app;
    g_autofree char *id =
        g_strdup_printf("%p %s %s", (void *)sheet->owner, field->type, field->name);
    g_autofree char *typed = ui_field(&app->kit, rect, id, text, color);
    char *clean = typed ? field_cleaned(app->level->game, field, typed) : NULL;
    if (typed && !clean)
        editor_say(app, "\"%s\" does not suit %s; make it %s", typed, field->name, field->hint);
    return clean;
}

static void attribute_field(form *sheet, ph_rect rect, const char *name, const char *type,
                            const char *otherwise) {
    document *level = sheet->app->level;
    field_entry field = field_of_tiled_type(name, type);
    if (field.sort == FIELD_NUMBER) {
        bool is_share = strcmp(name, "opacity") == 0;
        field.least = is_share ? 0 : INT16_MIN;
        field.most = is_share ? 1 : INT16_MAX;
        field.hint = is_share ? "a number from 0 to 1" : "a number from -32768 to 32767";
    }
    g_autofree char *typed =
        typed_value(sheet, rect, &field, tiled_get(sheet->owner, name, otherwise), UI_TEXT);
    if (!typed) return;
    history_set(level->edits, sheet->owner, name,
                *typed || field.sort == FIELD_TEXT ? typed : NULL);
    history_commit(level->edits, "Change property");
}

static void attribute_row(form *sheet, const char *label, const char *name, const char *type,
                          const char *otherwise) {
    attribute_field(sheet, labelled_row(sheet, label, UI_FAINT, NULL), name, type, otherwise);
}

static void pair_row(form *sheet, const char *label, const char *across, const char *down,
                     tiled_point otherwise) {
    ph_rect row = labelled_row(sheet, label, UI_FAINT, NULL);
    attribute_field(sheet, ui_cut_left(&row, row.width / 2), across, "float",
                    tiled_format_number(otherwise.x).text);
    attribute_field(sheet, row, down, "float", tiled_format_number(otherwise.y).text);
}

static void flag_row(form *sheet, const char *label, const char *name) {
    history *edits = sheet->app->level->edits;
    bool is_set = tiled_flag(sheet->owner, name, false);
    if (!ui_checkbox(&sheet->app->kit, labelled_row(sheet, label, UI_FAINT, NULL), is_set)) return;
    history_set(edits, sheet->owner, name, is_set ? NULL : "1");
    history_commit(edits, "Change property");
}

static bool take_asset(editor *app, const char *choice, GError **error) {
    (void)error;
    const object_entry *only = editor_only_selected(app);
    if (only) property_set(app->level, only->node, app->dialog->subject, NULL, choice);
    document_commit(app->level, "Change property");
    return true;
}

static bool take_class(editor *app, const char *choice, GError **error) {
    (void)error;
    const object_entry *only = editor_only_selected(app);
    if (only) object_set_class(app->level, only->node, choice);
    document_commit(app->level, "Change class");
    return true;
}

static bool small_button(editor *app, ph_rect *row, icon picture, const char *tip, bool chosen) {
    return ui_button(&app->kit, ui_cut_right(row, UI_ROW - 2),
                     (ui_look){.tip = tip, .picture = picture, .chosen = chosen, .flat = true});
}

static void show_helper(form *sheet, ph_rect *row, const field_entry *field, const char *text) {
    editor *app = sheet->app;
    uint32_t color = 0;
    if (field->sort == FIELD_COLOR && tiled_parse_color(text, &color))
        ph_draw_rect(ui_inset(ui_cut_right(row, UI_ROW - 8), 3), PH_RGB(color & 0xffffff));
    if (field->sort == FIELD_ASSET &&
        small_button(app, row, ICON_OPEN, "Choose from the assets", false))
        dialog_choose(app, "Choose an asset", catalog_assets(app->level->game, field->prefix),
                      field->name, take_asset);
    if (field->sort == FIELD_OBJECT && sheet->object &&
        small_button(app, row, ICON_PICKER, "Click here, and then the object",
                     app->linking == field->name))
        app->linking = field->name;
}

static void property_row(form *sheet, const field_entry *field) {
    editor *app = sheet->app;
    const tiled_node *own = property_named(sheet->owner, field->name);
    const tiled_node *property = sheet->object ? object_property(sheet->object, field->name) : own;
    bool has_parts = *tiled_children(property);
    const char *text = property ? tiled_property_value(property) : "";
    if (field->sort == FIELD_OTHER && !property) return;
    g_autofree char *mistake =
        sheet->object && property && !has_parts
            ? object_property_mistake(app->level, sheet->object, field->name, text)
            : NULL;
    g_autofree char *tip = g_strdup_printf("%s: %s", field->name, field->hint);
    ph_rect row = labelled_row(sheet, field->name,
                               mistake ? UI_WRONG
                               : own   ? UI_TEXT
                                       : UI_FAINT,
                               mistake ? mistake : tip);
    bool removes = own && small_button(app, &row, ICON_CLEAR, "Remove this property", false);
    g_autofree char *value = NULL;
    if (has_parts) {
        ui_label(&app->kit, row, UI_FAINT, "has parts");
    } else if (field->sort == FIELD_FLAG) {
        bool is_set = tiled_flag(property, "value", false);
        if (ui_checkbox(&app->kit, row, is_set)) value = g_strdup(is_set ? "false" : "true");
    } else {
        show_helper(sheet, &row, field, text);
        value = typed_value(sheet, row, field, text, mistake ? UI_WRONG : own ? UI_TEXT : UI_FAINT);
    }
    if (!value && !removes) return;
    property_set(app->level, sheet->owner, field->name, field_tiled_type(field),
                 value && *value ? value : NULL);
    history_commit(app->level->edits, "Change property");
}

static void flag_property_row(form *sheet, const char *name, const char *hint) {
    field_entry field = field_of_tiled_type(name, "bool");
    field.hint = hint;
    property_row(sheet, &field);
}

/* The owner's properties that have no row yet. `shown` ends with NULL. */
static void other_property_rows(form *sheet, const char *const *shown) {
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(field_entry));
    TILED_EACH(property, tiled_child(sheet->owner, "properties")) {
        field_entry field =
            field_of_tiled_type(tiled_get(property, "name", ""), tiled_get(property, "type", ""));
        if (*field.name && !g_strv_contains(shown, field.name) &&
            !(sheet->object && catalog_field(sheet->object->kind, field.name)))
            g_array_append_val(others, field);
    }
    for (guint i = 0; i < others->len; i++)
        property_row(sheet, &g_array_index(others, field_entry, i));

    editor *app = sheet->app;
    g_autofree char *id = g_strdup_printf("%p new", (void *)sheet->owner);
    ph_rect row = labelled_row(sheet, "Add", UI_FAINT,
                               "Type a property's name, such as gravity, or codes.12");
    g_autofree char *name = ui_field(&app->kit, row, id, "", UI_TEXT);
    if (!name || !*g_strstrip(name) || property_named(sheet->owner, name)) return;
    property_set(app->level, sheet->owner, name, NULL, "");
    history_commit(app->level->edits, "Add property");
}

static void class_row(form *sheet) {
    editor *app = sheet->app;
    ph_rect row =
        labelled_row(sheet, "Class", UI_FAINT, "The kind that it spawns; or solid, or one_way");
    if (small_button(app, &row, ICON_OBJECT, "Choose a kind", false)) {
        GPtrArray *names = texts_new();
        for (guint i = 0; i < app->level->game->kinds->len; i++)
            g_ptr_array_add(names,
                            g_strdup(g_array_index(app->level->game->kinds, kind_entry, i).name));
        g_ptr_array_add(names, g_strdup("solid"));
        g_ptr_array_add(names, g_strdup("one_way"));
        dialog_choose(app, "Choose a class", names, NULL, take_class);
    }
    field_entry field = field_of_tiled_type("class", "string");
    g_autofree char *typed =
        typed_value(sheet, row, &field, sheet->object->object.class_name, UI_TEXT);
    if (!typed) return;
    object_set_class(app->level, sheet->owner, typed);
    history_commit(app->level->edits, "Change class");
}

static void show_object(form *sheet) {
    ui *kit = &sheet->app->kit;
    const object_entry *entry = sheet->object;
    g_autofree char *title = g_strdup_printf("Object %s", tiled_get(entry->node, "id", ""));
    ui_heading(kit, &sheet->rest, title);
    if (entry->mistake) ui_paragraph(&sheet->rest, UI_WRONG, entry->mistake);
    class_row(sheet);
    attribute_row(sheet, "Name", "name", "string", "");
    pair_row(sheet, "Place", "x", "y", (tiled_point){0, 0});
    if (!entry->points && !tiled_is(entry->object.shape, "point"))
        pair_row(sheet, "Size", "width", "height",
                 (tiled_point){entry->object.width, entry->object.height});
    attribute_row(sheet, "Rotation", "rotation", "float", "0");
    for (guint i = 0; entry->kind && i < entry->kind->fields->len; i++) {
        const field_entry *field = &g_array_index(entry->kind->fields, field_entry, i);
        g_autofree char *heading =
            g_strdup_printf("Fields of %s", field->stock ? "every actor" : entry->kind->name);
        if (i == 0 || field->stock != field[-1].stock) ui_heading(kit, &sheet->rest, heading);
        property_row(sheet, field);
    }
    other_property_rows(sheet, (const char *const[]){NULL});
}

static void show_layer(form *sheet) {
    ui_heading(&sheet->app->kit, &sheet->rest, "This layer");
    attribute_row(sheet, "Name", "name", "string", "");
    attribute_row(sheet, "Opacity", "opacity", "float", "1");
    pair_row(sheet, "Parallax", "parallaxx", "parallaxy", (tiled_point){1, 1});
    pair_row(sheet, "Offset", "offsetx", "offsety", (tiled_point){0, 0});
    attribute_row(sheet, "Tint", "tintcolor", "color", "");
    flag_row(sheet, "Locked", "locked");
    bool is_picture = tiled_is(sheet->owner, "imagelayer");
    if (is_picture) {
        flag_row(sheet, "Repeat x", "repeatx");
        flag_row(sheet, "Repeat y", "repeaty");
    } else {
        flag_property_row(sheet, "solid", "all that is in this layer is solid");
    }
    flag_property_row(sheet, "front", "this layer covers the actors");
    other_property_rows(sheet, (const char *const[]){"front", is_picture ? NULL : "solid", NULL});
}

static void show_level(form *sheet) {
    editor *app = sheet->app;
    ui_heading(&app->kit, &sheet->rest, "The level");
    picture_area cells = document_cells(app->level);
    g_autofree char *size = g_strdup_printf("%d x %d", cells.width, cells.height);
    if (ui_button(&app->kit, labelled_row(sheet, "Size", UI_FAINT, NULL),
                  (ui_look){.text = size, .tip = "Resize the level"}))
        dialog_resize(app);
    attribute_row(sheet, "Colour", "backgroundcolor", "color", "");
    ph_rect top = sheet->rest;
    pair_row(sheet, "Origin", "parallaxoriginx", "parallaxoriginy", (tiled_point){0, 0});
    ui_tip(&app->kit, ui_cut_top(&top, UI_ROW),
           "Layers with parallax line up when the middle of the screen is here.");
    other_property_rows(sheet, (const char *const[]){NULL});
}

void properties_panel(editor *app, ph_rect panel) {
    editor_refresh(app);
    ph_rect all = ui_scroll(&app->kit, panel, &app->scrolled.properties, app->properties_height);
    const object_entry *only = editor_only_selected(app);
    form sheet = {app, all, only ? only->node : app->layer, only};
    guint count = g_hash_table_size(app->selection);
    if (only) {
        show_object(&sheet);
    } else if (count) {
        g_autofree char *title = g_strdup_printf("%u objects", count);
        ui_heading(&app->kit, &sheet.rest, title);
        ui_paragraph(&sheet.rest, UI_FAINT,
                     "They move, copy and flip together. Select one to see its properties.");
    } else {
        if (sheet.owner) show_layer(&sheet);
        sheet.owner = app->level->map;
        show_level(&sheet);
    }
    app->properties_height = sheet.rest.y - all.y;
}
