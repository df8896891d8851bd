/* What the parts of the editor's screen share. */
#ifndef TOOLS_EDITOR_PARTS_H
#define TOOLS_EDITOR_PARTS_H

#include "editor/editor.h"
#include "editor/model/layers.h"
#include "editor/model/objects.h"
#include "editor/model/tilesets.h"

typedef void editor_step(editor *app);

/* editor.c */

/** Shows a line in the status bar for a few seconds. */
void editor_say(editor *app, const char *format, ...) G_GNUC_PRINTF(2, 3);

/** Brings the level's lists, and all that points into the level, up to date. */
void editor_refresh(editor *app);

/** The layer to work on that is a "layer" or "objectgroup": it becomes the current one, and is made
 *  if there is none. NULL, with a word why, if it is hidden or locked. */
tiled_node *editor_layer_for(editor *app, const char *element);

void editor_choose_layer(editor *app, tiled_node *layer);
void editor_choose_tool(editor *app, tool chosen);

/** Takes over `pattern`, and makes sure of a tool that paints with it. */
void editor_choose_brush(editor *app, tile_stamp *pattern);

/** Takes back a drag that is under way. */
void editor_cancel_drag(editor *app);

/** The object_entry of what is selected, from the back. Free the array. */
GPtrArray *editor_selected(const editor *app);

/** The selected object if there is exactly one, or NULL. */
const object_entry *editor_only_selected(const editor *app);

/** Selects this alone; or with NULL, nothing. */
void editor_select(editor *app, tiled_node *object);

/* session.c */

/** Takes over `level` in place of the one that is open. */
void session_adopt(editor *app, document *level);

editor_step session_new, session_open, session_save, session_play;

/* actions.c */

typedef struct action {
    const char *name; /**< NULL ends a list, and "" parts its groups. */
    icon picture;
    unsigned keys;
    int code;
    const char *hint;
    editor_step *run;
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

editor_step selection_copy, selection_cut, selection_paste, selection_duplicate, selection_delete,
    selection_all, selection_flip_x, selection_flip_y, selection_turn;

/** Moves it by steps: of a cell, or for objects of a pixel. */
void selection_nudge(editor *app, ph_point by);

/** Moves the tiles of `area` in the current layer, and the marquee with them. */
void selection_move_tiles(editor *app, picture_area area, ph_point by);

/* view.c */

ph_point view_to_screen(const editor *app, tiled_point place);
tiled_point view_to_map(const editor *app, ph_point pixel);
ph_rect view_box(const editor *app, map_box box);
map_box view_level_box(const editor *app);

/** Where the middle of the game's screen would be. Parallax goes by it. */
tiled_point view_camera(const editor *app);

/** Where a layer's (0, 0) is seen on the map. `layer` may be NULL. */
tiled_point view_layer_origin(const editor *app, const layer_entry *layer);

/** The current tile layer's cell under a pixel, and the pixels of its cells. */
ph_point view_cell(const editor *app, ph_point pixel);
ph_rect view_cells(const editor *app, picture_area area);

/** Zooms by steps, keeping what is under `pixel` there. */
void view_zoom(editor *app, int steps, ph_point pixel);

/** Moves the view by pixels of the screen. */
void view_pan(editor *app, ph_point by);

editor_step view_fit;

/** Hands the mouse to the tools. */
void view_take_mouse(editor *app);

/* The tools. `press` starts a drag or not; `drag` and `release` follow if it does. */

editor_step tile_tool_press, tile_tool_drag, tile_tool_release, tile_tool_draw;
editor_step object_tool_press, object_tool_drag, object_tool_release, object_tool_draw;

/** Ends the path that is being drawn. */
void object_tool_finish_path(editor *app);

/* Drawing the level. */

void draw_level(editor *app);
void draw_minimap(editor *app, ph_rect rect);
void draw_objects(editor *app, guint layer, ph_sprite_style style);
void draw_object_marks(editor *app);

/** Draws a gid in the cell whose top left is at a place on the map. */
void draw_tile(editor *app, uint32_t gid, tiled_point cell, ph_sprite_style style);

/** Outlines what is solid of a tile, whose picture is shown in `rect`. */
void draw_tile_shapes(editor *app, uint32_t gid, solidity layer, ph_rect rect);

/** A frame that shows on any background. */
void draw_marquee(ph_rect rect);

/* Panels. */

void shelf_panel(editor *app, ph_rect panel);
void layers_panel(editor *app, ph_rect panel);
void properties_panel(editor *app, ph_rect panel);
void bars_show(editor *app, ph_rect top, ph_rect side, ph_rect bottom);

#endif
