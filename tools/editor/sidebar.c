/* The panel at the left: the tiles, terrains and objects that can be put in the level. */
#include "common/limits.h"
#include "editor/dialog.h"
#include "packer/files.h"

enum { THUMB = 44, LOOSE_CELL = 64, MAX_LISTED = 100000 };

static bool is_tileset_path(const char *path) {
    return FILE_ENDS_IN(path, "tsx", "tsj", PICTURE_ENDINGS);
}

static void show_last_tileset(editor *app) {
    document_commit(app->level, "Add tileset");
    app->tileset = app->level->model->tilesets->len - 1;
    tile_stamp *first = stamp_new(1, 1);
    first->gids[0] = TILESET_AT(app->level, app->tileset)->first_tile;
    editor_choose_brush(app, first);
}

static bool take_tileset(editor *app, const char *path, GError **error) {
    if (!tileset_add(app->level, path, error)) return false;
    show_last_tileset(app);
    return true;
}

static void add_blocks(editor *app) {
    GError *error = NULL;
    dialog_close(app);
    if (tileset_add_blocks(app->level, &error))
        show_last_tileset(app);
    else
        dialog_error(app, error);
}

static void offer_tilesets(editor *app) {
    dialog *box =
        dialog_browse(app, "Add a tileset, or a picture of tiles", is_tileset_path, take_tileset);
    box->answers[2] = box->answers[1];
    box->answers[1] = (dialog_answer){"Starter blocks", add_blocks};
}

static void show_tileset_chooser(editor *app, ph_rect row) {
    ui *gui = &app->gui;
    guint count = app->level->model->tilesets->len;
    if (ui_button(gui, ui_cut_right(&row, UI_ROW + 4),
                  (ui_style){.tip = "Add a tileset", .picture = ICON_ADD}))
        offer_tilesets(app);
    for (int way = 1; count > 1 && way >= -1; way -= 2) {
        ui_style style = {.text = way > 0 ? "▶" : "◀",
                          .tip = way > 0 ? "Next tileset" : "Previous tileset"};
        if (!ui_button(gui, ui_cut_right(&row, UI_ROW), style)) continue;
        app->tileset = (app->tileset + count + (guint)way) % count;
        app->scrolled.tabs[TAB_TILES] = app->scrolled.sheet_across = 0;
    }
    ui_label(gui, row, UI_TEXT,
             count ? TILESET_AT(app->level, app->tileset)->source.label : "No tileset");
}

static void draw_mark(tile_mark mark, ph_rect rect) {
    const int *ends = mark_heights[mark];
    if (mark == MARK_PASSABLE) ph_draw_rect_outline(rect, UI_FAINT);
    if (mark == MARK_ONE_WAY) ph_draw_rect(ui_cut_top(&rect, 4), PH_YELLOW);
    for (int x = 0; mark != MARK_ONE_WAY && x < rect.width; x++) {
        int height =
            (ends[0] * rect.width + (ends[1] - ends[0]) * x) * rect.height / (2 * rect.width);
        ph_draw_rect((ph_rect){rect.x + x, rect.y + rect.height - height, 1, height}, PH_GREEN);
    }
}

static void show_marks(editor *app, ph_rect row) {
    static const char *const tips[MARK_COUNT] = {"Passable",
                                                 "Solid",
                                                 "One-way: it holds only what comes from above",
                                                 "Slope up",
                                                 "Slope down",
                                                 "Gentle slope up, low half",
                                                 "Gentle slope up, high half",
                                                 "Gentle slope down, high half",
                                                 "Gentle slope down, low half"};
    int width = row.width / MARK_COUNT;
    for (tile_mark mark = 0; mark < MARK_COUNT; mark++) {
        ph_rect rect = ui_cut_left(&row, width);
        bool pressed = ui_button(&app->gui, rect, (ui_style){.tip = tips[mark]});
        draw_mark(mark, ui_inset(rect, UI_GAP));
        if (!pressed) continue;
        g_autoptr(GHashTable) marked = g_hash_table_new(g_int_hash, g_int_equal);
        for (int i = 0; i < app->brush->width * app->brush->height; i++)
            if (app->brush->gids[i] && g_hash_table_add(marked, &app->brush->gids[i]))
                tileset_mark(app->level, app->brush->gids[i], mark);
        document_commit(app->level, "Mark tiles");
        app->settings[SHOW_SOLIDS] = true;
    }
}

/* A sheet keeps its layout, so that neighbours make a stamp. Loose pictures are set in rows. */
typedef struct sheet {
    GArray *gids;
    int columns;
    ph_point cell;
    ph_rect area;
} sheet;

/* Lists 0 for a tile whose gid another tileset has. */
static void list_tile(const editor *app, sheet *list, const level_tileset *tileset, uint32_t id) {
    const level_tile *tile = level_tile_of(app->level->model, tileset->first_tile + id);
    uint32_t gid = tile && tile->tileset == tileset ? tileset->first_tile + id : 0;
    g_array_append_val(list->gids, gid);
}

static sheet sheet_of(const editor *app, const level_tileset *tileset, int space) {
    sheet made = {g_array_new(false, false, sizeof(uint32_t)),
                  level_sheet_grid(tileset).width,
                  {LOOSE_CELL, LOOSE_CELL},
                  {0}};
    if (made.columns) {
        uint32_t count = MIN(level_tile_count(tileset), MAX_LISTED);
        for (uint32_t id = 0; id < count; id++) list_tile(app, &made, tileset, id);
        int width = CLAMP(tileset->tile_width, 1, MAX_PICTURE_SIDE),
            height = CLAMP(tileset->tile_height, 1, MAX_PICTURE_SIDE);
        int scale = CLAMP(space / (made.columns * width), 1, 3);
        bool halves = made.columns * width > space && width >= 32;
        made.cell = halves ? (ph_point){width / 2, (height + 1) / 2}
                           : (ph_point){width * scale, height * scale};
        return made;
    }
    for (guint i = 0; i < tileset->described->len; i++) {
        const level_tile *tile = tileset->described->pdata[i];
        if (tile->image) list_tile(app, &made, tileset, tile->id);
    }
    made.columns = MAX(space / LOOSE_CELL, 1);
    return made;
}

static void take_stamp(editor *app, const sheet *tiles, bool is_new, bool is_loose) {
    ph_point mouse = app->gui.event.at;
    int rows = tiles->area.height / tiles->cell.y;
    ph_point cell = {CLAMP((mouse.x - tiles->area.x) / tiles->cell.x, 0, tiles->columns - 1),
                     CLAMP((mouse.y - tiles->area.y) / tiles->cell.y, 0, rows - 1)};
    if (is_new || is_loose) app->sheet_anchor = cell;
    picture_area area = tiles_between(app->sheet_anchor, cell);
    tile_stamp *pattern = stamp_new(area.width, area.height);
    for (int i = 0; i < area.width * area.height; i++) {
        guint index = (guint)((area.y + i / area.width) * tiles->columns + area.x + i % area.width);
        if (index < tiles->gids->len)
            pattern->gids[i] = g_array_index(tiles->gids, uint32_t, index);
    }
    editor_choose_brush(app, pattern);
    if (!is_loose) return;
    app->placing = PLACE_TILE; /* Loose pictures are scenery, as a rule. */
    editor_choose_tool(app, TOOL_PLACE);
}

static void draw_sheet(editor *app, const sheet *tiles) {
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < MIN(app->brush->width * app->brush->height, MAX_LISTED); i++)
        g_hash_table_add(chosen, GUINT_TO_POINTER(app->brush->gids[i] & ~CELL_FLAGS));
    for (int i = 0; i < (int)tiles->gids->len; i++) {
        ph_rect rect = {tiles->area.x + i % tiles->columns * tiles->cell.x,
                        tiles->area.y + i / tiles->columns * tiles->cell.y, tiles->cell.x,
                        tiles->cell.y};
        if (!ui_overlap(rect, app->gui.clip).width) continue;
        uint32_t gid = g_array_index(tiles->gids, uint32_t, i);
        cached_sprite *shown = sprite_cache_gid(app->sprites, gid);
        if (!shown) continue;
        ph_rect drawn = cached_sprite_draw_fitted(shown, rect, 3);
        level_point scale = {(drawn.width - 1.0) / shown->size.x,
                             (drawn.height - 1.0) / shown->size.y};
        level_point cell = {drawn.x - shown->offset.x * scale.x,
                            drawn.y - shown->offset.y * scale.y};
        if (app->settings[SHOW_SOLIDS]) draw_tile_solids(app, gid, SOLID_UNSET, cell, scale);
        if (g_hash_table_contains(chosen, GUINT_TO_POINTER(gid))) {
            ph_draw_rect(rect, ph_color_translucent(UI_ACCENT, PH_FIX(0.75)));
            ph_draw_rect_outline(rect, PH_WHITE);
        }
        if (!ui_hovers(&app->gui, rect)) continue;
        const level_tile *tile = level_tile_of(app->level->model, gid);
        g_autofree char *tip = g_strdup_printf("Tile %u  %s", tile->id, tile->class_name);
        ph_draw_rect_outline(rect, PH_WHITE);
        ui_tip(&app->gui, rect, tip);
    }
}

static void show_tiles(editor *app, ph_rect panel) {
    ui *gui = &app->gui;
    show_tileset_chooser(app, ui_cut_top(&panel, UI_ROW + 2));
    if (app->tileset >= app->level->model->tilesets->len) {
        ui_paragraph(
            &panel, UI_FAINT,
            "Add one with +. It can be a tileset from Tiled, a picture, or the starter blocks.");
        return;
    }
    show_marks(app, ui_cut_bottom(&panel, UI_ROW + 1));
    ui_label(gui, ui_cut_bottom(&panel, UI_ROW + UI_GAP), UI_FAINT, "Make the chosen tiles:");
    ui_cut_top(&panel, UI_GAP);
    const level_tileset *tileset = TILESET_AT(app->level, app->tileset);
    const rgba_picture *picture = level_picture(tileset->sheet, NULL);
    if (picture && level_tiles_along(tileset, tileset->tile_width, picture->width) >
                       level_sheet_grid(tileset).width)
        ui_paragraph(&panel, UI_FAINT,
                     "The picture has new columns. To use them, let Tiled adjust each map.");
    ph_draw_rect(panel, UI_SUNKEN);
    sheet tiles = sheet_of(app, tileset, panel.width - UI_SCROLLBAR);
    g_autoptr(GArray) gids = tiles.gids;
    int rows = ((int)gids->len + tiles.columns - 1) / tiles.columns;
    int width = tiles.columns * tiles.cell.x;
    ui_scrollbar(gui, &panel, &app->scrolled.sheet_across, width + UI_SCROLLBAR, true);
    tiles.area = ui_scroll(gui, panel, &app->scrolled.tabs[TAB_TILES], rows * tiles.cell.y);
    tiles.area.x -= app->scrolled.sheet_across;
    tiles.area.width = width;
    bool is_new = !gui->dragged;
    if (ui_drags(gui, tiles.area, &app->sheet_anchor))
        take_stamp(app, &tiles, is_new, !tileset->sheet);
    if (gui->drawing) draw_sheet(app, &tiles);
}

static bool show_item(editor *app, ph_rect *list, cached_sprite *shown, ui_style style) {
    ph_rect row = ui_cut_top(list, THUMB);
    bool pressed = ui_button(&app->gui, row,
                             (ui_style){.tip = style.tip, .chosen = style.chosen, .flat = true});
    ph_rect thumb = ui_inset(ui_cut_left(&row, THUMB + UI_GAP), 2);
    cached_sprite_draw_fitted(shown, thumb, 2);
    if (!shown) icon_draw(style.picture, thumb, false);
    ui_cut_left(&row, UI_GAP);
    ui_label(&app->gui, row, UI_TEXT, style.text);
    return pressed;
}

static void show_terrains(editor *app, ph_rect panel) {
    if (!app->terrains->len)
        ui_paragraph(&panel, UI_FAINT,
                     "A terrain paints tiles that join up by themselves. These tilesets have none: "
                     "add a terrain set to one in Tiled.");
    ph_rect list = ui_scroll(&app->gui, panel, &app->scrolled.tabs[TAB_TERRAIN],
                             (int)app->terrains->len * THUMB);
    for (guint i = 0; i < app->terrains->len; i++) {
        const terrain *brush = &g_array_index(app->terrains, terrain, i);
        ui_style style = {.text = brush->name, .chosen = app->paints_terrain && app->terrain == i};
        if (!show_item(app, &list, sprite_cache_gid(app->sprites, brush->gid), style)) continue;
        editor_choose_brush(app, g_steal_pointer(&app->brush));
        app->paints_terrain = true;
        app->terrain = i;
        app->tab = TAB_TERRAIN;
    }
}

static void show_objects(editor *app, ph_rect panel) {
    static const ui_style shapes[] = {
        [PLACE_SOLID] = {.text = "Solid box",
                         .tip = "An unseen wall or floor, for a backdrop.",
                         .picture = ICON_SOLIDS},
        [PLACE_ONE_WAY] = {.text = "One-way box",
                           .tip = "An unseen ledge to jump up through.",
                           .picture = ICON_UP},
        [PLACE_AREA] = {.text = "Area",
                        .tip = "A rectangle for the game to find by name.",
                        .picture = ICON_SELECT},
        [PLACE_MARKER] = {.text = "Marker",
                          .tip = "A point for the game to find by name.",
                          .picture = ICON_MARKER},
        [PLACE_TILE] = {.text = "Scenery",
                        .tip = "The chosen tile, free of the grid.",
                        .picture = ICON_PICTURE}};
    const GArray *kinds = app->level->game->kinds;
    bool places = app->tool == TOOL_PLACE;
    ph_rect list = ui_scroll(&app->gui, panel, &app->scrolled.tabs[TAB_OBJECTS],
                             ((int)kinds->len + PLACE_TILE) * THUMB + 2 * (UI_ROW + UI_GAP));
    ui_heading(&app->gui, &list, kinds->len ? "The game's kinds" : "The game has no kinds");
    ARRAY_EACH (const kind_entry, kind, kinds) {
        ui_style style = {.text = kind->name,
                          .picture = ICON_SELECT,
                          .chosen =
                              places && app->placing == PLACE_KIND && app->kind == kind->name};
        if (!show_item(app, &list, sprite_cache_picture(app->sprites, kind->picture), style))
            continue;
        app->placing = PLACE_KIND;
        app->kind = kind->name;
        editor_choose_tool(app, TOOL_PLACE);
    }
    ui_heading(&app->gui, &list, "Shapes");
    for (placing shape = PLACE_SOLID; shape <= PLACE_TILE; shape++) {
        ui_style style = shapes[shape];
        style.chosen = places && app->placing == shape;
        if (!show_item(app, &list, NULL, style)) continue;
        app->placing = shape;
        editor_choose_tool(app, TOOL_PLACE);
    }
}

void sidebar_show(editor *app, ph_rect panel) {
    static const char *const names[] = {"Tiles", "Terrain", "Objects"};
    static void (*const shows[])(editor *, ph_rect) = {show_tiles, show_terrains, show_objects};
    ph_rect tabs = ui_cut_top(&panel, UI_ROW + 2);
    int spare = tabs.width;
    for (sidebar_tab i = 0; i <= TAB_OBJECTS; i++) spare -= ui_text_width(names[i]);
    for (sidebar_tab i = 0; i <= TAB_OBJECTS; i++)
        if (ui_button(&app->gui, ui_cut_left(&tabs, ui_text_width(names[i]) + spare / 3),
                      (ui_style){.text = names[i], .chosen = app->tab == i}))
            app->tab = i;
    ui_cut_top(&panel, UI_GAP);
    shows[app->tab](app, panel);
}
