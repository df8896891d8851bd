/* Rectangles, circles and lines. Each pixel is drawn once, so translucent ones come out even. */
#include "gfx/palette.h"
#include "gfx/screen.h"

enum { MAX_RADIUS = 32767 };

PH_INLINE void require_color(ph_color color) {
    PH_REQUIRE(ph_color_valid(color), "0x%x is not a colour; write PH_RGB(0x%06x)", (unsigned)color,
               (unsigned)color);
}

ph_brush ph_brush_of(ph_color color) {
    uint8_t opacity = ph_color_opacity(color);
    require_color(color);
    if (PH_FULL_COLOR) return ph_rgba_brush(color, ph_screen.blend);
    if (ph_colors.drawn_as[ph_screen.blend][opacity] == 0) return (ph_brush){0};
    uint8_t slot = ph_color_slot(color);
    const uint8_t *table = ph_colors.blends[ph_screen.blend][opacity];
    return (ph_brush){.slot = slot, .blend = table ? table + slot * PH_SLOTS : NULL};
}

void ph_brush_fill(ph_brush brush, ph_rect rect) {
    ph_area area = ph_area_cut(ph_screen.clip, rect);
    if (!brush.slot || ph_area_is_empty(area)) return;
    ph_target to = ph_screen_target(area);
    ph_screen.blitter.fill(&to, brush);
}

void ph_brush_cover(ph_brush brush, ph_rect rect, const uint8_t *coverage, ptrdiff_t stride) {
    ph_area area = ph_area_cut(ph_screen.clip, rect);
    if (!brush.slot || ph_area_is_empty(area)) return;
    ph_target to = ph_screen_target(area);
    coverage += (area.top - rect.y) * stride + (area.left - rect.x);
    if (PH_FULL_COLOR) {
        ph_rgba_cover(&to, coverage, stride, brush);
        return;
    }
    for (; to.height > 0; to.height--, to.pixels += to.pitch, coverage += stride)
        for (int32_t x = 0; x < to.width; x++)
            if (coverage[x] > PH_OPAQUE / 2) ph_screen.blitter.point(to.pixels + x, brush);
}

void ph_draw_clear(ph_color color) {
    ph_brush_fill(ph_brush_of(color), (ph_rect){0, 0, ph_screen.width, ph_screen.height});
}

void ph_draw_point(int x, int y, ph_color color) {
    ph_brush brush = ph_brush_of(color);
    ph_point at = ph_on_screen(x, y);
    const ph_area *clip = &ph_screen.clip;
    if (at.x < clip->left || at.x >= clip->right || at.y < clip->top || at.y >= clip->bottom)
        return;
    if (brush.slot) ph_screen.blitter.point(ph_screen_at(at.x, at.y), brush);
}

static void draw_rgba_row(uint8_t *to, const ph_color *colors, int32_t count) {
    enum { MOST = 256 };
    uint32_t pixels[MOST];
    for (; count > 0; count -= MOST, colors += MOST, to += sizeof pixels) {
        ph_target part = {to, ph_screen.pitch, ph_min(count, MOST), 1};
        for (int32_t i = 0; i < part.width; i++) {
            require_color(colors[i]);
            pixels[i] = ph_premultiply(colors[i]);
        }
        ph_screen.rgba->combine(&part, pixels, 0, (ph_rgba_op)ph_screen.blend);
    }
}

static void draw_slot_row(uint8_t *to, const ph_color *colors, int32_t count) {
    ph_brush brush = {0};
    for (int32_t i = 0; i < count; i++) {
        if (i == 0 || colors[i] != colors[i - 1]) brush = ph_brush_of(colors[i]);
        if (brush.slot) to[i] = brush.blend ? brush.blend[to[i]] : brush.slot;
    }
}

void ph_draw_pixels(ph_rect rect, const ph_color *colors) {
    ph_point at = ph_on_screen(rect.x, rect.y);
    ph_area area = ph_area_cut(ph_screen.clip, (ph_rect){at.x, at.y, rect.width, rect.height});
    for (int32_t y = area.top; y < area.bottom && area.left < area.right; y++)
        (PH_FULL_COLOR ? draw_rgba_row : draw_slot_row)(
            ph_screen_at(area.left, y),
            colors + (ptrdiff_t)(y - at.y) * rect.width + (area.left - at.x),
            area.right - area.left);
}

void ph_draw_rect(ph_rect rect, ph_color color) {
    ph_point at = ph_on_screen(rect.x, rect.y);
    ph_brush_fill(ph_brush_of(color), (ph_rect){at.x, at.y, rect.width, rect.height});
}

void ph_draw_rect_outline(ph_rect rect, ph_color color) {
    if (rect.width <= 2 || rect.height <= 2) {
        ph_draw_rect(rect, color);
        return;
    }
    ph_brush brush = ph_brush_of(color);
    ph_point at = ph_on_screen(rect.x, rect.y);
    ph_brush_fill(brush, (ph_rect){at.x, at.y, rect.width, 1});
    ph_brush_fill(brush, (ph_rect){at.x, at.y + rect.height - 1, rect.width, 1});
    ph_brush_fill(brush, (ph_rect){at.x, at.y + 1, 1, rect.height - 2});
    ph_brush_fill(brush, (ph_rect){at.x + rect.width - 1, at.y + 1, 1, rect.height - 2});
}

/* Draws a line whose x is the longer axis; with `steep` x and y are swapped on the screen. */
PH_INLINE void draw_line_along(bool steep, ph_brush brush, ph_point a, ph_point b) {
    ph_point from = a.x <= b.x ? a : b, to = a.x <= b.x ? b : a;
    const ph_area *clip = &ph_screen.clip;
    int32_t first = ph_max(from.x, steep ? clip->top : clip->left);
    int32_t last = ph_min(to.x, (steep ? clip->bottom : clip->right) - 1);
    if (first > last) return;
    uint32_t run = (uint32_t)to.x - (uint32_t)from.x, rise = (uint32_t)ph_abs(to.y - from.y);
    int32_t y = from.y, step = to.y < from.y ? -1 : 1;
    uint32_t error = run / 2;
    if (first > from.x) {
        uint64_t skipped = (uint64_t)(uint32_t)(first - from.x) * rise + error;
        y += step * (int32_t)(skipped / run);
        error = (uint32_t)(skipped % run);
    }
    int32_t low = steep ? clip->left : clip->top, high = steep ? clip->right : clip->bottom;
    for (; y < low || y >= high; first++) {
        if (first == last) return;
        if ((error += rise) < run) continue;
        error -= run;
        y += step;
    }
    ph_screen.blitter.line(
        &(ph_line_steps){.first = steep ? ph_screen_at(y, first) : ph_screen_at(first, y),
                         .pitch = ph_screen.pitch,
                         .steep = steep,
                         .direction = step,
                         .along = last - first + 1,
                         .across = step > 0 ? high - y : y - low + 1,
                         .error = error,
                         .rise = rise,
                         .run = run},
        brush);
}

void ph_draw_line(int from_x, int from_y, int to_x, int to_y, ph_color color) {
    ph_brush brush = ph_brush_of(color);
    ph_point from = ph_on_screen(from_x, from_y), to = ph_on_screen(to_x, to_y);
    if (!brush.slot) return;
    if (ph_abs(to.x - from.x) >= ph_abs(to.y - from.y))
        draw_line_along(false, brush, from, to);
    else
        draw_line_along(true, brush, (ph_point){from.y, from.x}, (ph_point){to.y, to.x});
}

/* Fills the pixels of a row that are from `inner` to `outer` away from `x`, on both sides. */
static void fill_both_sides(ph_brush brush, int32_t x, int32_t y, int32_t inner, int32_t outer) {
    if (inner == 0) {
        ph_brush_fill(brush, (ph_rect){x - outer, y, 2 * outer + 1, 1});
    } else {
        ph_brush_fill(brush, (ph_rect){x - outer, y, outer - inner + 1, 1});
        ph_brush_fill(brush, (ph_rect){x + inner, y, outer - inner + 1, 1});
    }
}

/* A pixel is in the circle if its centre is less than radius + 1/2 from the circle's. */
static void draw_circle(ph_point at, int32_t radius, ph_color color, bool filled) {
    PH_REQUIRE(radius <= MAX_RADIUS,
               "a circle's radius is %d pixels, and the most is %d; for a ph_fix use ph_round",
               (int)radius, MAX_RADIUS);
    radius = ph_min(radius, MAX_RADIUS);
    ph_brush brush = ph_brush_of(color);
    int32_t slack = radius, half = radius; /* slack: radius * (radius + 1) - half^2 - y^2 */
    for (int32_t y = 0; y <= radius; y++) {
        int32_t outer = half;
        for (slack -= 2 * y + 1; slack < 0 && half >= 0; half--) slack += 2 * half - 1;
        int32_t inner = filled ? 0 : ph_min(half + 1, outer);
        fill_both_sides(brush, at.x, at.y + y, inner, outer);
        if (y > 0) fill_both_sides(brush, at.x, at.y - y, inner, outer);
    }
}

void ph_draw_circle(int x, int y, int radius, ph_color color) {
    draw_circle(ph_on_screen(x, y), radius, color, true);
}

void ph_draw_circle_outline(int x, int y, int radius, ph_color color) {
    draw_circle(ph_on_screen(x, y), radius, color, false);
}
