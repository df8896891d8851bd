/* The properties of the selected object, or else of the current layer and the level. */
#include "editor/dialog.h"
#include "packer/files.h"

enum { LABEL_WIDTH = 124 };

typedef struct form {
    editor *app;
    ph_rect rest;
    tiled_node *owner;
    const object_entry *object; /* if the owner is one */
    const GArray *properties;   /* the owner's, with those that it inherits */
} form;

static ph_rect labelled_row(form *panel, const char *label, ph_color color, const char *tip) {
    ph_rect row = ui_cut_top(&panel->rest, UI_ROW), left = ui_cut_left(&row, LABEL_WIDTH);
    ui_cut_right(&left, 2);
    ui_label(&panel->app->gui, left, color, label);
    ui_tip(&panel->app->gui, left, tip);
    return row;
}

/* What has been typed, if it suits the field; otherwise NULL, and the status bar says why. */
static char *typed_value(form *panel, ph_rect rect, const field_entry *field, const char *text,
                         ph_color color) {
    editor *app = panel->app;
    g_autofree char *id =
        g_strdup_printf("%p %s %s", (void *)panel->owner, field->type, field->name);
    g_autofree char *typed = ui_field(&app->gui, rect, id, text, color);
    char *clean = typed ? field_cleaned(app->level->game, field, typed) : NULL;
    if (typed && !clean)
        editor_status(app, "\"%s\" does not suit %s; make it %s", typed, field->name, field->hint);
    return clean;
}

static void attribute_field(form *panel, ph_rect rect, const char *name, const char *type,
                            const char *otherwise) {
    document *level = panel->app->level;
    field_entry field = field_of_tiled_type(name, type);
    if (field.sort == FIELD_NUMBER) {
        bool is_share = strcmp(name, "opacity") == 0;
        field.least = is_share ? 0 : INT16_MIN;
        field.most = is_share ? 1 : INT16_MAX;
        field.hint = is_share ? "a number from 0 to 1" : "a number from -32768 to 32767";
    }
    g_autofree char *typed =
        typed_value(panel, rect, &field, tiled_get(panel->owner, name, otherwise), UI_TEXT);
    if (!typed) return;
    history_set(level->edits, panel->owner, name,
                *typed || field.sort == FIELD_TEXT ? typed : NULL);
    history_commit(level->edits, "Change property");
}

static void attribute_row(form *panel, const char *label, const char *name, const char *type,
                          const char *otherwise) {
    attribute_field(panel, labelled_row(panel, label, UI_FAINT, NULL), name, type, otherwise);
}

static void pair_row(form *panel, const char *label, const char *across, const char *down,
                     level_point otherwise) {
    ph_rect row = labelled_row(panel, label, UI_FAINT, NULL);
    attribute_field(panel, ui_cut_left(&row, row.width / 2), across, "float",
                    tiled_format_number(otherwise.x).text);
    attribute_field(panel, row, down, "float", tiled_format_number(otherwise.y).text);
}

static void flag_row(form *panel, const char *label, const char *name) {
    history *edits = panel->app->level->edits;
    bool is_set = tiled_flag(panel->owner, name, false);
    if (!ui_checkbox(&panel->app->gui, labelled_row(panel, label, UI_FAINT, NULL), is_set)) return;
    history_set(edits, panel->owner, name, is_set ? NULL : "1");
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
    return ui_button(&app->gui, ui_cut_right(row, UI_ROW - 2),
                     (ui_style){.tip = tip, .picture = picture, .chosen = chosen, .flat = true});
}

static void show_helper(form *panel, ph_rect *row, const field_entry *field, const char *text) {
    editor *app = panel->app;
    uint32_t color = 0;
    if (field->sort == FIELD_COLOR && tiled_parse_color(text, &color))
        ph_draw_rect(ui_inset(ui_cut_right(row, UI_ROW - 8), 3), PH_RGB(color & 0xffffff));
    if (field->sort == FIELD_ASSET &&
        small_button(app, row, ICON_OPEN, "Choose from the assets", false))
        dialog_choose(app, "Choose an asset", catalog_assets(app->level->game, field->prefix),
                      field->name, take_asset);
    if (field->sort == FIELD_OBJECT && panel->object &&
        small_button(app, row, ICON_PICKER, "Click here, and then the object",
                     app->linking == field->name))
        app->linking = field->name;
}

static void property_row(form *panel, const field_entry *field) {
    editor *app = panel->app;
    const tiled_node *own = property_node(panel->owner, field->name);
    const level_property *property = level_property_named(panel->properties, field->name);
    bool has_parts = *tiled_children(own);
    const char *text = property ? property->text : "";
    if (field->sort == FIELD_OTHER && !property && !own) return;
    g_autofree char *mistake = panel->object && property && !has_parts
                                   ? object_property_mistake(app->level, panel->object, property)
                                   : NULL;
    g_autofree char *tip = g_strdup_printf("%s: %s", field->name, field->hint);
    ph_rect row = labelled_row(panel, field->name,
                               mistake ? UI_ERROR
                               : own   ? UI_TEXT
                                       : UI_FAINT,
                               mistake ? mistake : tip);
    bool removes = own && small_button(app, &row, ICON_CLEAR, "Remove this property", false);
    g_autofree char *value = NULL;
    if (has_parts) {
        ui_label(&app->gui, row, UI_FAINT, "has parts");
    } else if (field->sort == FIELD_FLAG) {
        bool is_set = level_flag(panel->properties, field->name);
        if (ui_checkbox(&app->gui, row, is_set)) value = g_strdup(is_set ? "false" : "true");
    } else {
        show_helper(panel, &row, field, text);
        value = typed_value(panel, row, field, text, mistake ? UI_ERROR : own ? UI_TEXT : UI_FAINT);
    }
    if (!value && !removes) return;
    property_set(app->level, panel->owner, field->name, field_tiled_type(field),
                 value && *value ? value : NULL);
    history_commit(app->level->edits, "Change property");
}

static void flag_property_row(form *panel, const char *name, const char *hint) {
    field_entry field = field_of_tiled_type(name, "bool");
    field.hint = hint;
    property_row(panel, &field);
}

/* The owner's properties that have no row yet. `shown` ends with NULL. */
static void other_property_rows(form *panel, const char *const *shown) {
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(field_entry));
    TILED_EACH (property, tiled_child(panel->owner, "properties")) {
        field_entry field =
            field_of_tiled_type(tiled_get(property, "name", ""), tiled_get(property, "type", ""));
        if (*field.name && !g_strv_contains(shown, field.name) &&
            !(panel->object && catalog_field(panel->object->kind, field.name)))
            g_array_append_val(others, field);
    }
    ARRAY_EACH (const field_entry, field, others) property_row(panel, field);

    editor *app = panel->app;
    g_autofree char *id = g_strdup_printf("%p new", (void *)panel->owner);
    ph_rect row = labelled_row(panel, "Add", UI_FAINT,
                               "Type a property's name, such as gravity, or codes.12");
    g_autofree char *name = ui_field(&app->gui, row, id, "", UI_TEXT);
    if (!name || !*g_strstrip(name) || property_node(panel->owner, name)) return;
    property_set(app->level, panel->owner, name, NULL, "");
    history_commit(app->level->edits, "Add property");
}

static void class_row(form *panel) {
    editor *app = panel->app;
    ph_rect row =
        labelled_row(panel, "Class", UI_FAINT, "The kind that it spawns; or solid, or one_way");
    if (small_button(app, &row, ICON_OBJECT, "Choose a kind", false)) {
        GPtrArray *names = texts_new();
        ARRAY_EACH (const kind_entry, kind, app->level->game->kinds)
            g_ptr_array_add(names, g_strdup(kind->name));
        g_ptr_array_add(names, g_strdup("solid"));
        g_ptr_array_add(names, g_strdup("one_way"));
        dialog_choose(app, "Choose a class", names, NULL, take_class);
    }
    field_entry field = field_of_tiled_type("class", "string");
    g_autofree char *typed =
        typed_value(panel, row, &field, panel->object->object->class_name, UI_TEXT);
    if (!typed) return;
    object_set_class(app->level, panel->owner, typed);
    history_commit(app->level->edits, "Change class");
}

static void show_object(form *panel) {
    ui *gui = &panel->app->gui;
    const object_entry *entry = panel->object;
    g_autofree char *title = g_strdup_printf("Object %s", tiled_get(entry->node, "id", ""));
    ui_heading(gui, &panel->rest, title);
    if (entry->mistake) ui_paragraph(&panel->rest, UI_ERROR, entry->mistake);
    class_row(panel);
    attribute_row(panel, "Name", "name", "string", entry->object->name);
    pair_row(panel, "Place", "x", "y", (level_point){0, 0});
    if (!entry->object->points && entry->object->shape != SHAPE_POINT)
        pair_row(panel, "Size", "width", "height",
                 (level_point){entry->object->width, entry->object->height});
    attribute_row(panel, "Rotation", "rotation", "float",
                  tiled_format_number(entry->object->rotation).text);
    for (guint i = 0; entry->kind && i < entry->kind->fields->len; i++) {
        const field_entry *field = &g_array_index(entry->kind->fields, field_entry, i);
        g_autofree char *heading =
            g_strdup_printf("Fields of %s", field->stock ? "every actor" : entry->kind->name);
        if (i == 0 || field->stock != field[-1].stock) ui_heading(gui, &panel->rest, heading);
        property_row(panel, field);
    }
    other_property_rows(panel, (const char *const[]){NULL});
}

static void show_layer(form *panel) {
    ui_heading(&panel->app->gui, &panel->rest, "This layer");
    attribute_row(panel, "Name", "name", "string", "");
    attribute_row(panel, "Opacity", "opacity", "float", "1");
    pair_row(panel, "Parallax", "parallaxx", "parallaxy", (level_point){1, 1});
    pair_row(panel, "Offset", "offsetx", "offsety", (level_point){0, 0});
    attribute_row(panel, "Tint", "tintcolor", "color", "");
    flag_row(panel, "Locked", "locked");
    bool is_picture = tiled_is(panel->owner, "imagelayer");
    if (is_picture) {
        flag_row(panel, "Repeat x", "repeatx");
        flag_row(panel, "Repeat y", "repeaty");
    } else {
        flag_property_row(panel, "solid", "all that is in this layer is solid");
    }
    flag_property_row(panel, "front", "this layer covers the actors");
    other_property_rows(panel, (const char *const[]){"front", is_picture ? NULL : "solid", NULL});
}

static void show_level(form *panel) {
    editor *app = panel->app;
    ui_heading(&app->gui, &panel->rest, "The level");
    picture_area cells = document_cells(app->level);
    g_autofree char *size = g_strdup_printf("%d x %d", cells.width, cells.height);
    if (ui_button(&app->gui, labelled_row(panel, "Size", UI_FAINT, NULL),
                  (ui_style){.text = size, .tip = "Resize the level"}))
        dialog_resize(app);
    attribute_row(panel, "Colour", "backgroundcolor", "color", "");
    ph_rect top = panel->rest;
    pair_row(panel, "Origin", "parallaxoriginx", "parallaxoriginy", (level_point){0, 0});
    ui_tip(&app->gui, ui_cut_top(&top, UI_ROW),
           "Layers with parallax line up when the middle of the screen is here.");
    other_property_rows(panel, (const char *const[]){NULL});
}

void properties_panel(editor *app, ph_rect rect) {
    editor_refresh(app);
    ph_rect all = ui_scroll(&app->gui, rect, &app->scrolled.properties, app->properties_height);
    const object_entry *only = editor_only_selected(app);
    const level_layer *layer = document_layer(app->level, app->layer);
    form panel = {app, all, app->layer, NULL, layer ? layer->properties : NULL};
    if (only) panel = (form){app, all, only->node, only, only->object->properties};
    guint count = g_hash_table_size(app->selection);
    if (only) {
        show_object(&panel);
    } else if (count) {
        g_autofree char *title = g_strdup_printf("%u objects", count);
        ui_heading(&app->gui, &panel.rest, title);
        ui_paragraph(&panel.rest, UI_FAINT,
                     "They move, copy and flip together. Select one to see its properties.");
    } else {
        if (panel.owner) show_layer(&panel);
        panel.owner = app->level->map;
        panel.properties = app->level->model->properties;
        show_level(&panel);
    }
    app->properties_height = panel.rest.y - all.y;
}
