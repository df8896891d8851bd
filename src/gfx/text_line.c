/* Draws a line of text. The glyphs' columns are first gathered side by side, a band of 8 rows at a
 * time, and the band is then drawn as one mask. */
#include "base/bytes.h"
#include "base/memory.h"
#include "gfx/font.h"
#include "gfx/frame.h"

/* Space for a glyph that hangs over either end of what is shown, and for wide loads and stores. */
enum { OVERHANG = PH_MAX_GLYPH_SIDE + 64 };

/* A line on its way to the screen. Its columns from `first` up to `end` can be seen. */
typedef struct placed_line {
    const ph_font *font;
    const ph_text_line *line;
    ph_point at; /* of column 0 of the glyphs' first row */
    int32_t scale, first, end;
    const uint8_t *band;
} placed_line;

void ph_text_start(void) {
    size_t size = (size_t)ph_screen.width + 2 * OVERHANG;
    ph_text.band = (uint8_t *)ph_reserve(size, "text") + OVERHANG;
    ph_text.other_band = (uint8_t *)ph_reserve(size, "text") + OVERHANG;
}

/* Each glyph writes over what the one before it copied past its end. */
__attribute__((noinline)) static void gather_abutting(const placed_line *text, int32_t band) {
    const ph_font *font = text->font;
    const uint8_t *columns = font->columns;
    uint8_t *to = ph_text.band;
    ptrdiff_t pen = -text->first, end = text->end - text->first;
    if (pen > 0) ph_fill(to, 0, (size_t)pen);
    for (const char *at = text->line->start, *stop = text->line->end; at < stop && pen < end;) {
        const ph_glyph *glyph = ph_font_next(font, &at);
        ptrdiff_t width = glyph->width;
        const uint8_t *from = columns + glyph->columns + band * width;
        if (__builtin_expect(pen >= 0 && width <= 8, true))
            ph_copy(to + pen, from, 8);
        else if (pen + width > 0)
            for (ptrdiff_t x = 0; x < width; x += 8) ph_copy(to + pen + x, from + x, 8);
        pen += width;
    }
    for (pen = pen < 0 ? 0 : pen; pen < end; pen += 8) ph_fill(to + pen, 0, 8);
}

static void gather_overlapping(const placed_line *text, int32_t band) {
    int32_t pen = -text->first, end = text->end - text->first;
    ph_fill(ph_text.band, 0, (size_t)end);
    const ph_glyph *last = NULL;
    for (const char *at = text->line->start; at < text->line->end;) {
        const ph_glyph *glyph = ph_font_next(text->font, &at);
        pen += ph_font_kerning(text->font, last, glyph);
        last = glyph;
        const uint8_t *from = text->font->columns + glyph->columns + band * glyph->width;
        int32_t left = pen + glyph->left;
        for (int32_t x = ph_max(left, 0); x < ph_min(left + glyph->width, end); x++)
            ph_text.band[x] |= from[x - left];
        pen += glyph->advance;
    }
}

/* Grows the band by a pixel on every side. It then starts one row higher. */
static void thicken(int32_t count, bool is_first) {
    uint32_t before = 0;
    for (int32_t x = 0; x < count; x++) {
        uint32_t here = ph_text.band[x], after = x + 1 < count ? ph_text.band[x + 1] : 0;
        uint32_t wide = before | here | after,
                 rows = wide << 8 | (is_first ? 0 : ph_text.other_band[x]);
        ph_text.band[x] = (uint8_t)(rows >> 8 | rows >> 7 | rows >> 6);
        ph_text.other_band[x] = (uint8_t)wide;
        before = here;
    }
}

static void draw_in_blocks(const placed_line *text, ph_point at, ph_brush brush) {
    int32_t scale = text->scale;
    for (int32_t x = 0; x < text->end - text->first; x++)
        for (int32_t y = 0, bits = text->band[x]; bits; y++, bits >>= 1) {
            if (!(bits & 1)) continue;
            int32_t top = y;
            for (; bits & 2; bits >>= 1) y++;
            ph_brush_fill(brush, (ph_rect){at.x + x * scale, at.y + top * scale, scale,
                                           (y + 1 - top) * scale});
        }
}

PH_INLINE void draw_band(const placed_line *text, int32_t top, int32_t rows, ph_brush brush) {
    ph_point at = {text->at.x + text->first * text->scale, text->at.y + top * text->scale};
    if (text->scale > 1 || brush.blend) {
        draw_in_blocks(text, at, brush);
        return;
    }
    ph_area area =
        ph_area_cut(ph_screen.clip, (ph_rect){at.x, at.y, text->end - text->first, rows});
    if (ph_area_is_empty(area)) return;
    ph_target to = ph_screen_target(area);
    ph_screen.blitter.mask(&to, text->band + (area.left - at.x), area.top - at.y, brush);
}

/* Works out which columns can be seen, with `spare` more at each end. */
static bool find_shown(placed_line *text, int32_t spare) {
    const ph_area *clip = &ph_screen.clip;
    int32_t height = text->font->header.height, scale = text->scale;
    if (text->at.y - scale >= clip->bottom || text->at.y + (height + 1) * scale <= clip->top)
        return false;
    int32_t left = clip->left - text->at.x, right = clip->right - 1 - text->at.x;
    if (scale > 1) {
        left = ph_divide_down(left, scale);
        right = ph_divide_down(right, scale);
    }
    int32_t reach = text->font->abuts ? 0 : 2 * PH_MAX_GLYPH_SIDE;
    text->first = ph_max(left, -reach) - spare;
    text->end = ph_min(right + 1, text->line->width + reach) + spare;
    return text->first < text->end;
}

static void draw_columns(placed_line text, ph_color color, bool thick) {
    ph_brush brush = ph_brush_of(color);
    text.at.y += text.font->header.top * text.scale;
    if (!brush.slot || !find_shown(&text, thick)) return;
    int32_t height = text.font->header.height, rows = thick ? height + 2 : height;
    for (int32_t top = 0; top < rows; top += PH_BAND_ROWS) {
        if (top >= height)
            ph_fill(ph_text.band, 0, (size_t)(text.end - text.first));
        else if (text.font->abuts)
            gather_abutting(&text, top / PH_BAND_ROWS);
        else
            gather_overlapping(&text, top / PH_BAND_ROWS);
        if (thick) thicken(text.end - text.first, top == 0);
        draw_band(&text, thick ? top - 1 : top, ph_min(rows - top, PH_BAND_ROWS), brush);
    }
}

static void draw_frames(const placed_line *text, ph_point at, ph_color color) {
    ph_sprite_style style = {.scale = text->scale * PH_ONE, .flash = color};
    if (color) style.transparency = (PH_OPAQUE - ph_color_opacity(color)) * PH_ONE / PH_OPAQUE;
    const ph_glyph *last = NULL;
    for (const char *rest = text->line->start; rest < text->line->end;) {
        const ph_glyph *glyph = ph_font_next(text->font, &rest);
        at.x += ph_font_kerning(text->font, last, glyph) * text->scale;
        last = glyph;
        if (glyph->character) ph_frame_draw_styled(text->font->sprite, glyph->columns, at, &style);
        at.x += glyph->advance * text->scale;
    }
}

/* The pixels of a smooth glyph, and where they go from the pen, before scaling. */
typedef struct coverage {
    const uint8_t *pixels;
    ph_rect rect;
} coverage;

/* Grows it by a pixel all round: first downwards, and then to the right. */
static coverage thickened(coverage glyph) {
    ptrdiff_t width = glyph.rect.width, wider = width + 2, taller = glyph.rect.height + 2;
    ph_text.thickened.count = 0;
    uint8_t *pixels = PH_ARRAY_EXTEND(&ph_text.thickened, (size_t)(wider * taller), "text");
    ph_fill(pixels, 0, (size_t)(wider * taller));
    for (ptrdiff_t y = 0; y < taller; y++) {
        uint8_t *row = pixels + y * wider;
        for (ptrdiff_t near = y < 2 ? 0 : y - 2; near <= y && near < glyph.rect.height; near++)
            for (ptrdiff_t x = 0; x < width; x++)
                row[x] = (uint8_t)ph_max(row[x], glyph.pixels[near * width + x]);
        for (ptrdiff_t x = wider - 1; x > 0; x--)
            row[x] = (uint8_t)ph_max(row[x], ph_max(row[x - 1], x > 1 ? row[x - 2] : 0));
    }
    return (coverage){pixels, {glyph.rect.x - 1, glyph.rect.y - 1, (int)wider, (int)taller}};
}

static void draw_coverage(const placed_line *text, coverage glyph, ph_brush brush) {
    int32_t scale = text->scale;
    ph_rect to = {text->at.x + glyph.rect.x * scale, text->at.y + glyph.rect.y * scale,
                  glyph.rect.width * scale, glyph.rect.height * scale};
    if (scale == 1) {
        ph_brush_cover(brush, to, glyph.pixels, glyph.rect.width);
        return;
    }
    ph_area shown = ph_area_cut(ph_screen.clip, to);
    for (int32_t y = 0; !ph_area_is_empty(shown) && y < glyph.rect.height; y++) {
        for (int32_t x = shown.left; x < shown.right; x++)
            ph_text.band[x - shown.left] = glyph.pixels[y * glyph.rect.width + (x - to.x) / scale];
        ph_brush_cover(brush,
                       (ph_rect){shown.left, to.y + y * scale, shown.right - shown.left, scale},
                       ph_text.band, 0);
    }
}

static void draw_smooth(const placed_line *text, ph_color color, bool thick) {
    ph_brush brush = ph_brush_of(color);
    const ph_glyph *last = NULL;
    int32_t pen = 0;
    for (const char *rest = text->line->start; rest < text->line->end;) {
        const ph_glyph *glyph = ph_font_next(text->font, &rest);
        pen += ph_font_kerning(text->font, last, glyph);
        last = glyph;
        coverage ink = {text->font->columns + glyph->columns,
                        {pen + glyph->left, glyph->top, glyph->width, glyph->rows}};
        if (glyph->rows) draw_coverage(text, thick ? thickened(ink) : ink, brush);
        pen += glyph->advance;
    }
}

static void draw_pass(placed_line text, ph_color color, bool thick) {
    if (PH_HAS_FULL_COLOR && text.font->header.is_smooth) {
        draw_smooth(&text, color ? color : PH_WHITE, thick);
        return;
    }
    if (!text.font->sprite) {
        draw_columns(text, color ? color : PH_WHITE, thick);
        return;
    }
    for (int32_t y = -thick; y <= thick; y++)
        for (int32_t x = -thick; x <= thick; x++)
            draw_frames(&text, (ph_point){text.at.x + x * text.scale, text.at.y + y * text.scale},
                        color);
}

/* Gathers up to `limit`, or if that is NULL to the end of the line. */
PH_INLINE bool gather_small(bool tall, const ph_font *font, const char *start, const char *limit,
                            ph_text_line *line) {
    enum { AT_ONCE = 4 }; /* OVERHANG has space for so many past the end. */
    const uint8_t *at = (const uint8_t *)start;
    uint8_t *pen = ph_text.band, *below = ph_text.other_band, *end = pen + ph_screen.width;
    for (size_t width = 1; width && pen <= end;) {
        PH_UNROLL for (int i = 0; i < AT_ONCE; i++, at++) {
            size_t byte = *at;
            width = limit && (const char *)at == limit ? 0 : font->small_widths[byte];
            if (!width) break;
            ph_copy(pen, font->small_columns[0][byte], PH_SMALL_GLYPH);
            if (tall) ph_copy(below, font->small_columns[1][byte], PH_SMALL_GLYPH);
            below += width;
            pen += width;
        }
    }
    const char *stop = (const char *)at;
    *line =
        (ph_text_line){start, stop, *at ? stop + 1 : NULL, (int32_t)(pen - ph_text.band), false};
    return limit ? stop == limit : *at == '\0' || *at == '\n';
}

PH_INLINE bool gather(const ph_font *font, const char *start, const char *limit,
                      ph_text_line *line) {
    return font->header.height > PH_BAND_ROWS ? gather_small(true, font, start, limit, line)
                                              : gather_small(false, font, start, limit, line);
}

bool ph_text_line_gather(const ph_font *font, const char *start, ph_text_line *line) {
    return gather(font, start, NULL, line);
}

PH_INLINE void draw_gathered(const ph_font *font, int32_t width, ph_point at, ph_color color) {
    ph_brush brush = ph_brush_of(color);
    placed_line text = {.at = at, .scale = 1, .end = width, .band = ph_text.band};
    int32_t top = font->header.top, rows = brush.slot && width ? font->header.height : 0;
    for (; rows > 0; rows -= PH_BAND_ROWS, top += PH_BAND_ROWS, text.band = ph_text.other_band)
        draw_band(&text, top, ph_min(rows, PH_BAND_ROWS), brush);
}

void ph_text_line_draw_gathered(const ph_font *font, int32_t width, ph_point at,
                                const ph_text_style *style) {
    if (style->shadow) draw_gathered(font, width, (ph_point){at.x + 1, at.y + 1}, style->shadow);
    draw_gathered(font, width, at, style->color ? style->color : PH_WHITE);
}

void ph_text_line_draw(const ph_font *font, const ph_text_line *line, ph_point at,
                       const ph_text_style *style) {
    ph_text_line small;
    if (style->scale == 1 && !style->outline && line->end > line->start &&
        gather(font, line->start, line->end, &small)) {
        ph_text_line_draw_gathered(font, small.width, at, style);
        return;
    }
    placed_line text = {
        .font = font, .line = line, .at = at, .scale = style->scale, .band = ph_text.band};
    if (style->shadow) {
        placed_line shadow = text;
        shadow.at = (ph_point){at.x + style->scale, at.y + style->scale};
        draw_pass(shadow, style->shadow, style->outline != 0);
    }
    if (style->outline) draw_pass(text, style->outline, true);
    draw_pass(text, style->color, false);
}
