/* A font drawn in the cells of a picture. */
#include "import/picture/grid.h"
#include "import/font/readers.h"

/* In a picture with no transparency, the bottom right pixel's colour is the background. */
static void clear_background(rgba_picture *picture) {
    const rgba *end = picture_row(picture, picture->height);
    for (const rgba *pixel = picture->pixels; pixel < end; pixel++)
        if (pixel->a != 255) return;
    picture_key_out(picture, (uint32_t)(end[-1].r << 16 | end[-1].g << 8 | end[-1].b));
}

/* From the space on, in the order of Unicode, for as long as there are cells. */
static char *default_characters(int cells) {
    GString *text = g_string_new("");
    for (int i = 0; i < MIN(cells, '~' - ' ' + 1); i++) g_string_append_c(text, (char)(' ' + i));
    return g_string_free(text, false);
}

static bool add_cell(font_reader *reader, const rgba_picture *picture, picture_area cell,
                     uint32_t code, bool proportional) {
    picture_area seen = picture_visible(picture, cell);
    font_glyph glyph = {.code = code, .advance = cell.width};
    if (proportional) {
        glyph.x = cell.x - seen.x;
        glyph.advance = seen.width ? seen.width : (cell.width + 1) / 2;
    }
    return font_add_glyph(reader, glyph, picture, cell);
}

static bool add_cells(font_reader *reader, const rgba_picture *picture, const picture_grid *grid,
                      bool proportional) {
    int cells = grid->columns * grid->rows, index = 0;
    const ini_entry *entry = ini_find(reader->settings, "characters");
    g_autofree char *listed =
        entry ? font_listed_characters(reader->settings) : default_characters(cells);
    if (g_utf8_strlen(listed, -1) > cells)
        return ini_refuse(entry, reader->error,
                          "the picture has only %d cells; check cell, or list fewer", cells);
    /* An unquoted list loses a space at its start, which would shift every character by one. */
    if (entry && *listed != ' ' && picture_visible(picture, grid_cell(grid, 0)).width == 0)
        return ini_refuse(
            entry, reader->error,
            "the first cell is empty; start the list with a space, and put it in quotes");
    for (const char *at = listed; *at; at = g_utf8_next_char(at), index++) {
        uint32_t code = g_utf8_get_char(at);
        bool repeated = font_find_glyph(reader->font, code);
        if (repeated && code != ' ')
            return ini_refuse(entry, reader->error,
                              "%.*s is listed twice; write a space for a cell that is not used",
                              (int)(g_utf8_next_char(at) - at), at);
        if (!repeated && !add_cell(reader, picture, grid_cell(grid, index), code, proportional))
            return false;
    }
    if (!proportional && !font_find_glyph(reader->font, ' '))
        return font_add_glyph(reader, (font_glyph){.code = ' ', .advance = grid->cell[0]}, picture,
                              (picture_area){0});
    return true;
}

bool font_read_grid(font_reader *reader, GBytes *bytes) {
    const ini_section *settings = reader->settings;
    GError **error = reader->error;
    font_model *font = reader->font;
    if (!ini_find(settings, "cell"))
        return mistake(error, settings->file, 0,
                       "a font in a picture needs a grid; add a line such as cell = 8x8");
    g_autoptr(rgba_picture) picture = picture_decode(reader->path, bytes, error);
    picture_grid grid;
    bool proportional = false;
    if (!picture || !grid_apply_transparent(settings, picture, error) ||
        !grid_read(settings, "cell", picture, &grid, error) ||
        !ini_get_bool(settings, "proportional", &proportional, error))
        return false;
    if (MAX(grid.cell[0], grid.cell[1]) > FONT_MAX_PIXELS)
        return ini_refuse(ini_find(settings, "cell"), error,
                          "that is past the limit of %d pixels; make it smaller", FONT_MAX_PIXELS);
    clear_background(picture);
    font->colored = font_has_colors(picture);
    font->line_height = font->baseline = grid.cell[1];
    reader->gap = proportional;
    if (!ini_get_bool(settings, "colored", &font->colored, error) ||
        !ini_get_int(settings, "gap", -FONT_MAX_PIXELS, FONT_MAX_PIXELS, &reader->gap, error))
        return false;
    return add_cells(reader, picture, &grid, proportional);
}
