/* The level editor, without its window: it takes events, and draws on the engine's screen.
 *
 *     editor *app = editor_new((editor_options){.tool = "phosphor"});
 *     editor_open(app, "assets/cave.tmx", error);
 *     editor_handle(app, (ui_event){UI_KEY, .code = SDLK_b});
 *     editor_draw(app);
 */
#ifndef TOOLS_EDITOR_EDITOR_H
#define TOOLS_EDITOR_EDITOR_H

#include "editor/model/playtest.h"
#include "editor/model/terrain.h"
#include "editor/sprite_cache.h"
#include "editor/ui.h"

enum { EDITOR_MIN_WIDTH = 960, EDITOR_MIN_HEIGHT = 600, EDITOR_MAX_SIDE = 4096 };

typedef struct editor_options {
    const char *tool; /**< The path of `phosphor`, for playing. */
    const char *game; /**< A built game to play with; NULL to build the project. */
} editor_options;

typedef enum tool {
    TOOL_BRUSH,
    TOOL_ERASER,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_PICKER,
    TOOL_SELECT,
    TOOL_POINTER, /**< From here to TOOL_PATH they work on objects. */
    TOOL_PLACE,
    TOOL_PATH,
    TOOL_HAND,
} tool;

typedef enum sidebar_tab { TAB_TILES, TAB_TERRAIN, TAB_OBJECTS } sidebar_tab;

/** What TOOL_PLACE adds. */
typedef enum placing {
    PLACE_KIND,
    PLACE_SOLID,
    PLACE_ONE_WAY,
    PLACE_AREA,
    PLACE_MARKER,
    PLACE_TILE
} placing;

typedef enum setting { SHOW_GRID, SHOW_SOLIDS, SHOW_PARALLAX, SNAP, SETTING_COUNT } setting;

typedef enum drag_type {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_PAINT,
    DRAG_PICK,
    DRAG_MARQUEE,
    DRAG_TILES,
    DRAG_BAND, /**< From here on they work on objects. */
    DRAG_OBJECTS,
    DRAG_CORNER,
    DRAG_POINT,
    DRAG_PLACE,
} drag_type;

typedef struct drag {
    drag_type type;
    int button;
    bool moved;       /**< Whether the mouse has moved far enough not to be a click. */
    ph_point pressed; /**< on the screen */
    level_point from; /**< on the map */
    ph_point first_cell, last_cell;
    picture_area area;  /**< The tiles that are being moved. */
    level_point anchor; /**< The part of the grabbed object that snaps, as it was. */
    guint handle;       /**< Which corner or point of the object. */
    bool adds_point, erases_box;
} drag;

typedef struct editor {
    editor_options options;
    ui gui;
    sprite_cache *sprites;
    document *level; /**< NULL until one is opened */
    char *folder;    /**< The project, or else where to look for levels. */
    struct dialog *dialog;
    const struct action *pending; /**< It runs once the pass is over. */
    bool finished;

    ph_rect canvas;
    level_point center; /**< The place on the map that is in the middle of the canvas. */
    double zoom;
    bool settings[SETTING_COUNT];

    tool tool;
    sidebar_tab tab;
    drag drag;
    tiled_node *layer, *tile_layer, *object_layer; /**< The current one; the last of each type. */
    tile_stamp *brush;
    GArray *terrains;
    guint tileset, terrain;
    bool paints_terrain;
    placing placing;
    const char *kind;

    picture_area marquee;  /**< The selected tiles; 0 wide for none. */
    GHashTable *selection; /**< The set of selected objects' nodes. */
    tiled_node *path;      /**< The path that TOOL_PATH is adding to. */
    const char *linking;   /**< The property for which an object is about to be clicked. */
    tile_stamp *copied_tiles;
    GPtrArray *copied_objects;

    struct {
        int tabs[TAB_OBJECTS + 1], sheet_across, layers, properties;
    } scrolled;
    int properties_height;
    ph_point sheet_anchor; /**< Where a drag across the tileset began. */

    char *status;
    int64_t status_until, next_check;
    unsigned listed, drafted; /**< The `refreshed` last seen, and the `revision` in the draft. */
    char *offered_draft;
    playtest *playing;
} editor;

/** Starts the engine's drawing, too. */
editor *editor_new(editor_options options);
void editor_free(editor *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(editor, editor_free)

/** Opens a level; or for a folder, or a level that does not exist, offers to choose or make one. */
bool editor_open(editor *app, const char *path, GError **error);

void editor_resize(editor *app, int width, int height);

/** Shows the level as when it has just been opened. */
void editor_reset_view(editor *app);

void editor_handle(editor *app, ui_event event);
void editor_draw(editor *app);

/** Call it several times a second, with a clock in milliseconds. It watches the files and the game,
 *  and keeps the draft. Gives whether to draw again. */
bool editor_tick(editor *app, int64_t now);

/** Sets `finished`, after asking about unsaved work. */
void editor_quit(editor *app);

/** For the window. Free it. */
char *editor_title(const editor *app);

#endif
