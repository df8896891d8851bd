/* Draws objects: their pictures among the layers, and their outlines, names and mistakes on top. */
#include "editor/internal.h"

enum { PIN = 4, NAME_MARGIN = 200 };

static bool is_seen(const editor *app, const object_entry *entry) {
    return !entry->layer->hidden &&
           ui_overlap(ui_inset(view_box(app, entry->bounds), -NAME_MARGIN), app->canvas).width;
}

static void draw_picture(editor *app, const object_entry *entry, ph_sprite_style style) {
    const level_object *object = entry->object;
    cached_sprite *shown =
        sprite_cache_tile(app->sprites, object->tile, object->flips & ~CELL_SWAP_XY);
    level_point scale = {1, 1}, corner = {0, 0};
    if (shown) {
        placement place = object_placement(object, (rgba){0});
        place.degrees = 0;
        place.flips &= ~CELL_SWAP_XY;
        level_box box = placement_bounds(place, object->tile);
        scale = (level_point){(box.right - box.left) / shown->picture->width,
                              (box.bottom - box.top) / shown->picture->height};
        corner = entry_point(entry, (level_point){box.left, box.top});
    } else if (entry->kind && entry->kind->picture) {
        shown = sprite_cache_picture(app->sprites, entry->kind->picture);
        style.flip_x = level_flag(entry->object->properties, "flip_x");
        style.flip_y = level_flag(entry->object->properties, "flip_y");
        corner = point_rotate((level_point){entry->kind->pivot_x * (style.flip_x ? 1 : -1),
                                            entry->kind->pivot_y * (style.flip_y ? 1 : -1)},
                              object->rotation);
        corner = point_add(entry->pivot, corner);
    }
    style.angle = (ph_angle)nearest_fix(fmod(object->rotation, 360) / 360);
    style.transparency = PH_ONE - (ph_fix)((PH_ONE - style.transparency) * object->opacity);
    if (!object->visible) style.transparency = PH_FIX(0.75);
    cached_sprite_draw(shown, view_to_screen(app, corner),
                       (level_point){scale.x * app->zoom, scale.y * app->zoom}, style);
}

void draw_objects(editor *app, const level_layer *layer, ph_sprite_style style) {
    if (!layer->objects) return;
    ARRAY_EACH (const object_entry, entry, app->level->objects)
        if (entry->layer == layer && is_seen(app, entry)) draw_picture(app, entry, style);
}

static void draw_outline(const editor *app, const object_entry *entry, ph_color color) {
    level_object shape = *entry->object;
    if (shape.solid == SOLID_NEVER) shape.solid = SOLID_FULLY;
    g_autoptr(GArray) outlines = object_solids(&shape);
    ph_point at = view_to_screen(app, entry->layer->offset);
    level_point scale = {app->zoom, app->zoom};
    draw_outlines(outlines, (level_point){at.x + 1, at.y + 1}, scale, PH_BLACK);
    draw_outlines(outlines, (level_point){at.x, at.y}, scale, color);
}

static void draw_shape(const editor *app, const object_entry *entry, ph_rect rect) {
    const level_object *object = entry->object;
    ph_color color = object->solid == SOLID_FULLY     ? PH_GREEN
                     : object->solid == SOLID_ONE_WAY ? PH_YELLOW
                     : entry->kind                    ? PH_ORANGE
                                                      : UI_ACCENT;
    bool has_picture = object->tile || (entry->kind && entry->kind->picture);
    bool has_size = entry->object->points || object->width != 0 || object->height != 0;
    if (object->tile ? app->settings[SHOW_SOLIDS] && object->solid != SOLID_NEVER : has_size) {
        if (object->shape == SHAPE_BOX && !has_picture && object->rotation == 0)
            ph_draw_rect(rect, ph_color_translucent(color, PH_FIX(0.75)));
        draw_outline(app, entry, color);
    } else if (!has_picture) {
        ph_draw_circle(rect.x, rect.y, PIN + 1, PH_BLACK);
        ph_draw_circle(rect.x, rect.y, PIN, color);
    }
}

static void draw_name(const object_entry *entry, ph_rect rect, bool is_selected) {
    const level_object *object = entry->object;
    bool is_obvious = object->tile || (entry->kind && entry->kind->picture) ||
                      level_solidity(object->class_name, NULL, SOLID_UNSET);
    if (is_obvious && !is_selected) return;
    ph_text_style style = {
        .color = UI_TEXT, .outline = PH_BLACK, .align = PH_ALIGN_CENTER, .scale = 2};
    ph_text_draw_styled(rect.x + rect.width / 2, rect.y - UI_LINE - 4, &style, "%.40s",
                        *object->name ? object->name : object->class_name);
}

/* A line to each object that its properties name. */
static void draw_links(const editor *app, const object_entry *entry) {
    ph_point from = view_to_screen(app, entry->pivot);
    ARRAY_EACH (const level_property, property, entry->object->properties) {
        const object_entry *other = document_object(app->level, nearest_pixel(property->number));
        if (!other || property->type != PH_PROPERTY_OBJECT) continue;
        ph_point to = view_to_screen(app, other->pivot);
        ph_draw_line(from.x, from.y, to.x, to.y, PH_MAGENTA);
        ph_draw_circle(to.x, to.y, PIN - 1, PH_MAGENTA);
    }
}

void draw_object_marks(editor *app) {
    ARRAY_EACH (const object_entry, entry, app->level->objects) {
        if (!is_seen(app, entry)) continue;
        ph_rect rect = view_box(app, entry->bounds);
        bool is_selected = g_hash_table_contains(app->selection, entry->node);
        draw_shape(app, entry, rect);
        if (!rect.width && !rect.height) rect = ui_inset(rect, -2 * PIN);
        if (app->zoom >= 1)
            draw_name(entry, rect, is_selected && g_hash_table_size(app->selection) == 1);
        if (is_selected) draw_links(app, entry);
        if (is_selected && !(entry->object->points && g_hash_table_size(app->selection) == 1))
            draw_marquee(rect);
        if (!entry->mistake) continue;
        ph_rect badge = {rect.x + rect.width + UI_GAP, rect.y - ICON_SIDE / 2, ICON_SIDE,
                         ICON_SIDE};
        ph_draw_rect_outline(ui_inset(rect, -3), PH_RED);
        icon_draw(ICON_MISTAKE, badge, false);
        ui_tip(&app->gui, ui_inset(rect, -ICON_SIDE), entry->mistake);
    }
}
