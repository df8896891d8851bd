/* What the parts of the editor's screen share. */
#ifndef TOOLS_EDITOR_INTERNAL_H
#define TOOLS_EDITOR_INTERNAL_H

#include "editor/editor.h"
#include "editor/model/layers.h"
#include "editor/model/objects.h"
#include "editor/model/tilesets.h"

typedef void editor_callback(editor *app);

/* editor.c */

/** Shows a line in the status bar for a few seconds. */
void editor_status(editor *app, const char *format, ...) G_GNUC_PRINTF(2, 3);

/** Brings the level's lists, and all that points into the level, up to date. */
void editor_refresh(editor *app);

/** The tile or object layer to work on. It becomes the current one, and is made
 *  if there is none. NULL, with the reason in the status bar, if it is hidden or locked. */
tiled_node *editor_layer_for(editor *app, layer_type type);

void editor_choose_layer(editor *app, tiled_node *layer);
void editor_choose_tool(editor *app, tool chosen);

/** Takes over `pattern`, and makes sure of a tool that paints with it. */
void editor_choose_brush(editor *app, tile_stamp *pattern);

/** Takes back a drag that is under way. */
void editor_cancel_drag(editor *app);

/** Runs the next statement with `entry` as each object_entry that is selected, from the back. */
#define SELECTED_EACH(entry, app)                                                                  \
    ARRAY_EACH (const object_entry, entry, (app)->level->objects)                                  \
        if (g_hash_table_contains((app)->selection, (entry)->node))

/** The selected object if there is exactly one, or NULL. */
const object_entry *editor_only_selected(const editor *app);

/** Selects this alone; or with NULL, nothing. */
void editor_select(editor *app, tiled_node *object);

/* session.c */

/** Takes over `level` in place of the one that is open. */
void session_start(editor *app, document *level);

editor_callback session_new, session_open, session_save, session_play;

/* actions.c */

typedef struct action {
    const char *name; /**< NULL ends a list, and "" separates its groups. */
    icon picture;
    unsigned keys;
    int code;
    const char *hint;
    editor_callback *run;
    enum { ACTS, CHOOSES_TOOL, TOGGLES } sort;
    int which; /**< The tool or setting. */
} action;

extern const action toolbar_actions[], corner_actions[], tool_actions[], other_actions[];

/** Such as "Ctrl+Z". Free it. */
char *action_shortcut(const action *act);

void action_button(editor *app, ph_rect rect, const action *act, const char *text);
void action_run(editor *app, const action *act);

/** Takes a key that is some action's shortcut. */
void actions_take_key(editor *app);

/* selection.c */

editor_callback selection_copy, selection_cut, selection_paste, selection_duplicate,
    selection_delete, selection_all, selection_flip_x, selection_flip_y, selection_turn;

/** Moves it by steps: of a cell, or for objects of a pixel. */
void selection_nudge(editor *app, ph_point by);

/** Moves the tiles of `area` in the current layer, and the marquee with them. */
void selection_move_tiles(editor *app, picture_area area, ph_point by);

/* view.c */

/** The pixel that holds a point of the screen, held within the range that the engine draws in. */
ph_point view_pixel(level_point point);

ph_point view_to_screen(const editor *app, level_point place);
level_point view_to_map(const editor *app, ph_point pixel);
ph_rect view_box(const editor *app, level_box box);
level_box view_level_box(const editor *app);

/** Where the middle of the game's screen would be. Parallax goes by it. */
level_point view_camera(const editor *app);

/** Where a layer's (0, 0) is seen on the map. `layer` may be NULL. */
level_point view_layer_origin(const editor *app, const level_layer *layer);

/** The current tile layer's cell under a pixel, and the pixels of its cells. */
ph_point view_cell(const editor *app, ph_point pixel);
ph_rect view_cells(const editor *app, picture_area area);

/** Zooms by steps, keeping what is under `pixel` there. */
void view_zoom(editor *app, int steps, ph_point pixel);

/** Moves the view by pixels of the screen. */
void view_pan(editor *app, ph_point by);

editor_callback view_fit;

/** Hands the mouse to the tools. */
void view_take_mouse(editor *app);

/* The tools. `press` starts a drag or not; `drag` and `release` follow if it does. */

editor_callback tile_tool_press, tile_tool_drag, tile_tool_release, tile_tool_draw;
editor_callback object_tool_press, object_tool_drag, object_tool_release, object_tool_draw;

/** Ends the path that is being drawn. */
void object_tool_finish_path(editor *app);

/* Drawing the level. */

void draw_level(editor *app);
void draw_minimap(editor *app, ph_rect rect);
void draw_objects(editor *app, const level_layer *layer, ph_sprite_style style);
void draw_object_marks(editor *app);

/** Draws a gid in the cell whose top left is at a place on the map. */
void draw_tile(editor *app, uint32_t gid, level_point cell, ph_sprite_style style);

/** Outlines what is solid of a tile, with its cell's top left at a pixel. */
void draw_tile_solids(const editor *app, uint32_t gid, solidity layer, level_point at,
                      level_point scale);

/** Draws each of a GArray of outline, with (0, 0) at a pixel. With no `color`, solidity gives it.
 */
void draw_outlines(const GArray *outlines, level_point at, level_point scale, ph_color color);

/** A frame that shows on any background. */
void draw_marquee(ph_rect rect);

/* Panels. */

void sidebar_show(editor *app, ph_rect panel);
void layers_panel(editor *app, ph_rect panel);
void properties_panel(editor *app, ph_rect rect);
void bars_show(editor *app, ph_rect top, ph_rect side, ph_rect bottom);

#endif
