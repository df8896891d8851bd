#include "packer/paint_sheet.h"

#include "packer/reduce.h"

#include <stdlib.h>

/* A backdrop with fewer colours than this is drawn art, which dithering would spoil. */
enum { DITHERED_COLORS = 512 };

static int furthest_channel(uint32_t a, uint32_t b) {
    int furthest = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        furthest = MAX(furthest, gap);
    }
    return furthest;
}

/* Fills in a slot and an opacity for each of the sheet's colours. */
static color_changes match_colors(const art_sheet *sheet, const color_map *map, uint8_t *slots,
                                  uint8_t *opacities) {
    color_changes changes = {0};
    for (uint32_t i = 0; i < sheet->colors->len; i++) {
        uint32_t argb = art_color_at(sheet, i).argb, rgb = argb & 0xffffff;
        opacities[i] = encode_opacity_nearest(&map->opacities, (uint8_t)(argb >> 24));
        changes.rounded_opacity =
            changes.rounded_opacity || abs(opacities[i] - (int)(argb >> 24)) > 1;
        slots[i] = opacities[i] ? reduce_nearest(map->palette, rgb) : 0;
        if (!slots[i]) continue;
        int gap = furthest_channel(rgb, map->palette->colors[slots[i] - 1]);
        changes.colors++;
        changes.changed += gap > 0;
        changes.furthest = MAX(changes.furthest, gap);
    }
    return changes;
}

static void dither(const art_sheet *sheet, const color_tally *palette, uint8_t *slots) {
    ph_rect area = g_array_index(sheet->frames, art_frame, 0).area;
    g_autofree rgba *pixels = art_pixels(sheet);
    g_autofree uint8_t *dithered = g_malloc(sheet->pixel_count);
    for (guint i = 0; i < sheet->pixel_count; i++) pixels[i].a = PH_OPAQUE;
    reduce_dither(palette, &(rgba_picture){area.width, area.height, pixels}, dithered);
    for (guint i = 0; i < sheet->pixel_count; i++)
        if (slots[i]) slots[i] = dithered[i];
}

/* In 256 colours from `slots` and any `alpha`, or else in full colour. */
static GBytes *encode_sheet(const art_sheet *sheet, bool full_color, const uint8_t *slots,
                            const uint8_t *alpha) {
    g_autofree ph_color *colors = full_color ? art_colors(sheet) : NULL;
    g_autofree encode_frame *frames = g_new(encode_frame, sheet->frames->len);
    for (guint i = 0; i < sheet->frames->len; i++) {
        const art_frame *frame = &g_array_index(sheet->frames, art_frame, i);
        bool blank = frame->area.width == 0 || frame->area.height == 0;
        frames[i] =
            (encode_frame){.width = frame->width,
                           .height = frame->height,
                           .area = frame->area,
                           .pixels = blank || !colors ? NULL : colors + frame->first_pixel,
                           .slots = blank || !slots ? NULL : slots + frame->first_pixel,
                           .alpha = blank || !alpha ? NULL : alpha + frame->first_pixel,
                           .has_pivot = true,
                           .pivot = frame->pivot,
                           .shapes = frame->shape_count ? &g_array_index(sheet->shapes, ph_shape,
                                                                         frame->first_shape)
                                                        : NULL,
                           .shape_count = (int)frame->shape_count};
    }
    g_autofree encode_clip *clips = g_new(encode_clip, sheet->clips->len);
    for (guint i = 0; i < sheet->clips->len; i++) {
        const art_clip *clip = &g_array_index(sheet->clips, art_clip, i);
        clips[i] =
            (encode_clip){clip->id, &g_array_index(sheet->steps, ph_clip_step, clip->first_step),
                          (int)clip->step_count, clip->loop_to};
    }
    return encode_sprite(&(encode_sprite_input){frames, (int)sheet->frames->len, clips,
                                                (int)sheet->clips->len, sheet->middle, full_color});
}

bool paint_weigh_opacities(const art_sheet *sheet, uint64_t weights[PH_OPAQUE + 1]) {
    bool translucent = false;
    for (uint32_t i = 0; i < sheet->colors->len; i++) {
        art_color color = art_color_at(sheet, i);
        if (weights) weights[color.argb >> 24] += color.pixels;
        translucent = translucent || (color.argb && color.argb >> 24 != PH_OPAQUE);
    }
    return translucent;
}

painted_sheet paint_sheet(const art_sheet *sheet, const color_map *map) {
    if (!map) return (painted_sheet){.chunk = encode_sheet(sheet, true, NULL, NULL)};
    uint8_t *slot_of = g_malloc(sheet->colors->len);
    uint8_t *opacity_of = g_malloc(sheet->colors->len);
    color_changes changes = match_colors(sheet, map, slot_of, opacity_of);
    g_autofree uint8_t *slots = g_malloc(sheet->pixel_count);
    g_autofree uint8_t *alpha =
        paint_weigh_opacities(sheet, NULL) ? g_malloc(sheet->pixel_count) : NULL;
    art_map(sheet, slot_of, slots);
    if (alpha) art_map(sheet, opacity_of, alpha);
    g_free(slot_of);
    g_free(opacity_of);
    changes.dithered = sheet->backdrop && changes.changed && changes.colors >= DITHERED_COLORS;
    if (changes.dithered) dither(sheet, map->palette, slots);
    return (painted_sheet){encode_sheet(sheet, false, slots, alpha), changes};
}

void painted_sheet_describe(archive *file, void *object) {
    painted_sheet *painted = object;
    ARCHIVE_VALUE(file, painted->changes);
    archive_block(file, &painted->chunk);
}

void paint_warn(color_changes changes, const char *path, const color_map *map,
                GPtrArray *warnings) {
    if (changes.changed)
        g_ptr_array_add(warnings,
                        g_strdup_printf("%s: %u of its %u colours changed to fit the palette, by "
                                        "up to %d in 255%s",
                                        path, changes.changed, changes.colors, changes.furthest,
                                        changes.dithered ? ", and it is dithered" : ""));
    if (changes.rounded_opacity)
        g_ptr_array_add(warnings,
                        g_strdup_printf("%s: its translucent pixels are rounded to %d opacities",
                                        path, map->opacities.count));
}
