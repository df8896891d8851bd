/* Filled polygons, and thick lines as polygons with round ends.
 *
 * A pixel is inside if the outline winds round its centre. A centre that is exactly on an edge
 * belongs to the shape on its right or below it, so polygons that share an edge neither overlap nor
 * leave a gap. The edges are sorted by their first row. Going down, those that cross the current
 * row are kept in order from left to right, and the spans between them are filled. */
#include "base/memory.h"
#include "base/sort.h"
#include "gfx/screen.h"

enum {
    SUBPIXEL = 256,
    FINE = 1 << 24, /* An edge's x has so many steps to a subpixel. */
    MOST_END_SIDES = 16,
    EDGES_ON_STACK = 2 * (MOST_END_SIDES + 1),
    FAR = 1 << 21, /* Points are held within so many pixels, where nothing overflows. */
};

typedef struct edge {
    int64_t x, step; /* at the middle of the current row, and from one row to the next */
    int32_t bottom;  /* the row after its last */
    int32_t winding;
} edge;

/* Memory for a polygon: as many of each as it has points. */
typedef struct edge_table {
    edge *edges;
    uint64_t *keys, *spare;
    int32_t count;
} edge_table;

static int32_t first_row_from(int32_t y) {
    return ph_divide_down(y + SUBPIXEL / 2 - 1, SUBPIXEL);
}

static void add_edge(edge_table *table, ph_point from, ph_point to) {
    ph_point upper = from.y < to.y ? from : to, lower = from.y < to.y ? to : from;
    int32_t top = ph_max(first_row_from(upper.y), ph_screen.clip.top);
    int32_t bottom = ph_min(first_row_from(lower.y), ph_screen.clip.bottom);
    int32_t rise = lower.y - upper.y;
    if (!rise || top >= bottom) return;
    int64_t run = (int64_t)(lower.x - upper.x) * FINE;
    int64_t slope = run < 0 ? ~(~run / rise) : run / rise;
    table->edges[table->count] =
        (edge){.x = (int64_t)upper.x * FINE + slope * (top * SUBPIXEL + SUBPIXEL / 2 - upper.y),
               .step = slope * SUBPIXEL,
               .bottom = bottom,
               .winding = from.y < to.y ? 1 : -1};
    table->keys[table->count] = (uint64_t)top << 32 | (uint32_t)table->count;
    table->count++;
}

static int32_t first_column_from(const edge *crossing) {
    return (int32_t)((crossing->x + (int64_t)FINE * SUBPIXEL / 2 - 1) >> 32);
}

static void fill_row(ph_brush brush, int32_t y, const edge *edges, const uint64_t *active,
                     int32_t count) {
    int32_t winding = 0, left = 0;
    for (int32_t i = 0; i < count; i++) {
        const edge *crossing = &edges[(uint32_t)active[i]];
        if (!winding) left = first_column_from(crossing);
        winding += crossing->winding;
        if (!winding)
            ph_brush_fill(brush, (ph_rect){left, y, first_column_from(crossing) - left, 1});
    }
}

/* They are nearly in order from the row before. */
static void sort_by_x(const edge *edges, uint64_t *active, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        uint64_t moved = active[i];
        int32_t at = i;
        for (; at > 0 && edges[(uint32_t)active[at - 1]].x > edges[(uint32_t)moved].x; at--)
            active[at] = active[at - 1];
        active[at] = moved;
    }
}

static void fill(edge_table table, ph_color color) {
    ph_brush brush = ph_brush_of(color);
    if (!table.count) return;
    const uint64_t *waiting = ph_sort(table.keys, table.spare, table.count);
    const uint64_t *end = waiting + table.count;
    uint64_t *active = waiting == table.keys ? table.spare : table.keys;
    int32_t count = 0;
    for (int32_t y = (int32_t)(*waiting >> 32); count || waiting < end; y++) {
        while (waiting < end && (int32_t)(*waiting >> 32) == y) active[count++] = *waiting++;
        sort_by_x(table.edges, active, count);
        fill_row(brush, y, table.edges, active, count);
        int32_t kept = 0;
        for (int32_t i = 0; i < count; i++) {
            edge *crossing = &table.edges[(uint32_t)active[i]];
            crossing->x += crossing->step;
            if (y + 1 < crossing->bottom) active[kept++] = active[i];
        }
        count = kept;
    }
}

/* The top left corner of a pixel, in subpixels of the screen. */
static ph_point corner_of(ph_point pixel) {
    ph_point at = ph_on_screen(pixel.x, pixel.y);
    return (ph_point){ph_clamp(at.x, -FAR, FAR - 1) * SUBPIXEL,
                      ph_clamp(at.y, -FAR, FAR - 1) * SUBPIXEL};
}

void ph_draw_polygon(const ph_point *points, int count, ph_color color) {
    edge edges[EDGES_ON_STACK];
    uint64_t keys[EDGES_ON_STACK], spare[EDGES_ON_STACK], *reserved = NULL;
    edge_table table = {edges, keys, spare, 0};
    if (count > EDGES_ON_STACK) {
        reserved = ph_reserve((size_t)count * (sizeof(edge) + 2 * sizeof *keys), "a polygon");
        table = (edge_table){(edge *)(void *)(reserved + 2 * count), reserved, reserved + count, 0};
    }
    for (int i = 0; i < count; i++)
        add_edge(&table, corner_of(points[i ? i - 1 : count - 1]), corner_of(points[i]));
    fill(table, color);
    ph_release(reserved);
}

/* The outline is half a circle round one end, and the other half round the other. */
void ph_draw_thick_line(int from_x, int from_y, int to_x, int to_y, int thickness, ph_color color) {
    if (thickness == 1) ph_draw_line(from_x, from_y, to_x, to_y, color);
    if (thickness <= 1) return;
    ph_point ends[] = {corner_of((ph_point){from_x, from_y}), corner_of((ph_point){to_x, to_y})};
    int32_t radius = ph_min(thickness, INT16_MAX) * SUBPIXEL / 2;
    ph_vec2 along =
        ph_vec_toward((ph_vec2){ends[0].x, ends[0].y}, (ph_vec2){ends[1].x, ends[1].y}, radius);
    ph_vec2 side = along.x || along.y ? (ph_vec2){-along.y, along.x} : (ph_vec2){0, radius};
    int sides = thickness < MOST_END_SIDES ? MOST_END_SIDES / 2 : MOST_END_SIDES;
    ph_point outline[EDGES_ON_STACK];
    for (int i = 0; i <= sides; i++) {
        ph_vec2 out = ph_vec_rotate(side, (ph_angle)(PH_DEGREES(180) / sides * i));
        outline[i] = (ph_point){ends[0].x + SUBPIXEL / 2 + out.x, ends[0].y + SUBPIXEL / 2 + out.y};
        outline[sides + 1 + i] =
            (ph_point){ends[1].x + SUBPIXEL / 2 - out.x, ends[1].y + SUBPIXEL / 2 - out.y};
    }
    edge edges[EDGES_ON_STACK];
    uint64_t keys[EDGES_ON_STACK], spare[EDGES_ON_STACK];
    edge_table table = {edges, keys, spare, 0};
    for (int i = 0, count = 2 * (sides + 1); i < count; i++)
        add_edge(&table, outline[i ? i - 1 : count - 1], outline[i]);
    fill(table, color);
}
