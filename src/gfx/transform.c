/* Scaled and turned frames. Each screen pixel takes the pixel that lies under its centre, and the
 * span of each row that falls on the picture is worked out exactly, so kernels test no bounds. */
#include "base/bytes.h"
#include "gfx/frame.h"

enum { MIN_SCALE = PH_ONE / 256, MAX_SCALE = PH_ONE * 256, HALF = PH_ONE / 2 };

/* In so many rows an edge moves less than FAR, so one that starts further away can be held there.
 */
enum { BAND_ROWS = 63, FAR = 1 << 30 };

/* One axis of the canvas, as seen from the screen. All is 16.16. */
typedef struct axis {
    int32_t step_x, step_y; /* along the axis, for each screen pixel */
    int32_t pivot;
    int64_t at_pivot;         /* under the centre of the pivot's screen pixel */
    int32_t reach_x, reach_y; /* on the screen, for each pixel along the axis */
} axis;

typedef struct transform {
    ph_point at;
    axis u, v;
} transform;

static axis axis_make(ph_vec2 direction, ph_fix scale, int32_t pivot, bool mid_pixel,
                      ph_point mid_pixels) {
    ph_fix inverse = (ph_fix)(UINT32_MAX / (uint32_t)scale + 1);
    axis made = {.step_x = ph_mul(direction.x, inverse),
                 .step_y = ph_mul(direction.y, inverse),
                 .pivot = pivot,
                 .reach_x = ph_mul(direction.x, scale),
                 .reach_y = ph_mul(direction.y, scale)};
    /* The nudge keeps centres that fall on the line between two pixels on one side of it. */
    made.at_pivot = (int64_t)pivot * PH_ONE + (mid_pixel ? HALF : 0) + ph_min(inverse / 4, 256) +
                    ((mid_pixels.x ? 0 : made.step_x) + (mid_pixels.y ? 0 : made.step_y)) / 2;
    return made;
}

static ph_fix axis_scale(ph_fix scale, ph_fix stretch) {
    int64_t product = (int64_t)(scale ? scale : PH_ONE) * (stretch ? stretch : PH_ONE) / PH_ONE;
    return product < MIN_SCALE ? MIN_SCALE : product > MAX_SCALE ? MAX_SCALE : (ph_fix)product;
}

static transform transform_make(const ph_frame *frame, ph_point at, const ph_sprite_style *style) {
    ph_fix cosine = ph_cos(style->angle), sine = ph_sin(style->angle);
    int32_t across = style->flip_x ? -1 : 1, down = style->flip_y ? -1 : 1;
    ph_point mid = {ph_pivot_is_mid_pixel(frame->pivot_x, frame->width),
                    ph_pivot_is_mid_pixel(frame->pivot_y, frame->height)};
    return (transform){
        at,
        axis_make(ph_vec_fix(cosine * across, sine * across),
                  axis_scale(style->scale, style->stretch.x), frame->pivot_x, mid.x, mid),
        axis_make(ph_vec_fix(-sine * down, cosine * down),
                  axis_scale(style->scale, style->stretch.y), frame->pivot_y, mid.y, mid)};
}

/* Widens the range from `low` to `high` by where a stretch of an axis lands. */
static void add_reach(int64_t *low, int64_t *high, int32_t reach, int32_t start, int32_t length) {
    int64_t first = (int64_t)reach * start, last = (int64_t)reach * (start + length);
    /* Half a pixel for a mid-pixel pivot, and a share for rounding in the steps. */
    int64_t slack = (int64_t)ph_abs(reach) * (256 + ph_abs(start) + length) / 256;
    *low += (first < last ? first : last) - slack;
    *high += (first < last ? last : first) + slack;
}

/* The clipped screen pixels that a block of the canvas can touch. */
static ph_area screen_bounds(const transform *map, ph_rect block) {
    int64_t left = 0, right = 0, top = 0, bottom = 0;
    add_reach(&left, &right, map->u.reach_x, block.x - map->u.pivot, block.width);
    add_reach(&left, &right, map->v.reach_x, block.y - map->v.pivot, block.height);
    add_reach(&top, &bottom, map->u.reach_y, block.x - map->u.pivot, block.width);
    add_reach(&top, &bottom, map->v.reach_y, block.y - map->v.pivot, block.height);
    return ph_area_cut(ph_screen.clip, (ph_rect){map->at.x + (int32_t)(left / PH_ONE) - 2,
                                                 map->at.y + (int32_t)(top / PH_ONE) - 2,
                                                 (int32_t)((right - left) / PH_ONE) + 5,
                                                 (int32_t)((bottom - top) / PH_ONE) + 5});
}

typedef int32_t four __attribute__((vector_size(4 * sizeof(int32_t))));

/* The edges of a block, as quotients that are rounded down and kept exact from row to row without
 * dividing. Each axis is inside it from pixel -whole[0] to whole[1], or -whole[2] to whole[3]. */
typedef struct edges {
    four whole, rest, divisor, whole_step, rest_step;
} edges;

PH_INLINE void edge_set(edges *all, int edge, int64_t start, int32_t step, int32_t divisor) {
    /* Only extreme scales need the 64-bit division, which is slow on a 486. */
    int64_t whole = start == (int32_t)start ? ph_divide_down((int32_t)start, divisor)
                    : start < 0             ? ~(~start / divisor)
                                            : start / divisor;
    all->whole[edge] = whole < -FAR ? -FAR : whole > FAR ? FAR : (int32_t)whole;
    all->rest[edge] = (int32_t)(start - whole * divisor);
    all->divisor[edge] = divisor;
    all->whole_step[edge] = ph_divide_down(step, divisor);
    all->rest_step[edge] = step - all->whole_step[edge] * divisor;
}

PH_INLINE void edges_set(edges *all, int first, const axis *along, int64_t start, int32_t length) {
    int32_t divisor = ph_max(ph_abs(along->step_x), 1);
    int32_t step = along->step_x < 0 ? -along->step_y : along->step_y;
    int64_t last = (int64_t)length * PH_ONE - 1, before = along->step_x < 0 ? last - start : start;
    edge_set(all, first, before, step, divisor);
    edge_set(all, first + 1, last - before, -step, divisor);
}

PH_INLINE void edges_advance(edges *all) {
    all->rest += all->rest_step;
    four carries = all->rest >= all->divisor;
    all->rest -= all->divisor & carries;
    all->whole += all->whole_step - carries;
}

/* If an axis does not change along a row, the row is all in or all out. */
PH_INLINE void cut(const axis *along, int32_t before, int32_t after, int32_t *first,
                   int32_t *last) {
    if (along->step_x != 0) {
        *first = ph_max(*first, -before);
        *last = ph_min(*last, after);
    } else if (before < 0 || after < 0) {
        *last = -1;
    }
}

static int64_t axis_at(const axis *along, ph_point from_pivot, int32_t block_start) {
    return along->at_pivot + (int64_t)along->step_x * from_pivot.x +
           (int64_t)along->step_y * from_pivot.y - (int64_t)block_start * PH_ONE;
}

static void draw_band(const transform *map, ph_rect block, ph_area area, const ph_sampler *from) {
    ph_point corner = {area.left - map->at.x, area.top - map->at.y};
    int64_t start_u = axis_at(&map->u, corner, block.x),
            start_v = axis_at(&map->v, corner, block.y);
    edges all = {.whole = {0}};
    edges_set(&all, 0, &map->u, start_u, block.width);
    edges_set(&all, 2, &map->v, start_v, block.height);
    /* These wrap outside the block, and are right again inside it. */
    uint32_t u = (uint32_t)start_u, v = (uint32_t)start_v;
    ph_sample_span spans[BAND_ROWS], *span = spans;
    uint8_t *row = ph_screen_at(area.left, area.top);
    for (int32_t y = area.top; y < area.bottom; y++, row += ph_screen.pitch) {
        int32_t first = 0, last = area.right - area.left - 1;
        cut(&map->u, all.whole[0], all.whole[1], &first, &last);
        cut(&map->v, all.whole[2], all.whole[3], &first, &last);
        if (first <= last)
            *span++ = (ph_sample_span){row + (first << PH_PIXEL_SHIFT), last - first + 1,
                                       u + (uint32_t)first * from->step_u,
                                       v + (uint32_t)first * from->step_v};
        edges_advance(&all);
        u += (uint32_t)map->u.step_y;
        v += (uint32_t)map->v.step_y;
    }
    ph_screen.blitter.sample(spans, (int32_t)(span - spans), from);
}

static void draw_block(const transform *map, ph_rect block, ph_area area, const ph_sampler *from) {
    for (int32_t top = area.top; top < area.bottom; top += BAND_ROWS)
        draw_band(map, block,
                  (ph_area){area.left, top, area.right, ph_min(top + BAND_ROWS, area.bottom)},
                  from);
}

static void draw_image(const ph_sprite *sprite, uint32_t index, const transform *map, ph_ink ink) {
    const ph_alpha_layer *layer = &sprite->layers[index];
    const ph_rgba_image *image = &sprite->images[index];
    ph_rect whole = {layer->x, layer->y, layer->width, layer->height};
    ph_area area = screen_bounds(map, whole);
    if (ph_area_is_empty(area)) return;
    draw_block(map, whole, area,
               &(ph_sampler){(const uint8_t *)image->rows, (uint32_t)image->stride,
                             (uint32_t)map->u.step_x, (uint32_t)map->v.step_x, ink});
}

/* In 256 colours a layer is sampled in blocks. */
static void draw_layer(const ph_sprite *sprite, uint32_t index, const transform *map, ph_ink ink) {
    uint8_t *scratch = ph_screen.scratch;
    const ph_alpha_layer *layer = &sprite->layers[index];
    const uint8_t *rows = sprite->unpacked ? sprite->unpacked[index] : NULL;
    int32_t stride = rows ? ph_layer_stride(layer) : PH_SCRATCH_SIDE;
    int32_t down = rows ? 65536 / stride : PH_SCRATCH_SIDE;
    ph_sampler from = {scratch, (uint32_t)stride, (uint32_t)map->u.step_x, (uint32_t)map->v.step_x,
                       ink};
    for (int32_t y = 0; y < layer->height; y += down)
        for (int32_t x = 0; x < layer->width; x += stride) {
            ph_rect block = {layer->x + x, layer->y + y, ph_min(layer->width - x, stride),
                             ph_min(layer->height - y, down)};
            ph_area area = screen_bounds(map, block);
            if (ph_area_is_empty(area)) continue;
            if (rows) {
                from.rows = rows + y * stride;
            } else {
                ph_fill(scratch, 0, (size_t)block.height * PH_SCRATCH_SIDE);
                ph_screen.blitter.layer(&(ph_target){scratch, stride, block.width, block.height},
                                        sprite, index, (ph_point){x, y}, false, &(ph_ink){0});
            }
            draw_block(map, block, area, &from);
        }
}

void ph_frame_transform(const ph_sprite *sprite, const ph_frame *frame, ph_point at,
                        const ph_sprite_style *style, ph_ink ink) {
    if ((style->scale | style->stretch.x | style->stretch.y) < 0) return;
    transform map = transform_make(frame, at, style);
    for (uint32_t index = frame->first_layer; index < frame->first_layer + frame->layer_count;
         index++)
        if (ph_ink_for_layer(&ink, &sprite->layers[index], style->transparency))
            (PH_FULL_COLOR ? draw_image : draw_layer)(sprite, index, &map, ink);
}
