#include "import/picture/picture.h"

#include "common/limits.h"

bool picture_check_size(const char *path, int64_t width, int64_t height, GError **error) {
    if (width < 1 || height < 1)
        return mistake(error, path, 0, "a picture here has no width or height; save it again");
    if (width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE &&
        width * height <= MAX_PICTURE_PIXELS)
        return true;
    return mistake(error, path, 0,
                   "a picture of %lldx%lld is past the limit of %d pixels a side and %d million in "
                   "all; make it smaller",
                   (long long)width, (long long)height, MAX_PICTURE_SIDE,
                   MAX_PICTURE_PIXELS / 1000000);
}

static rgba_picture *picture_wrap(rgba *pixels, int width, int height) {
    rgba_picture *picture = g_atomic_rc_box_new(rgba_picture);
    *picture = (rgba_picture){width, height, pixels};
    return picture;
}

rgba_picture *picture_new(int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    return picture_wrap(g_malloc0_n(MAX(count, 1), sizeof(rgba)), width, height);
}

rgba_picture *picture_create(const char *path, int64_t width, int64_t height, GError **error) {
    if (!picture_check_size(path, width, height, error)) return NULL;
    rgba *pixels = g_try_malloc0_n((size_t)(width * height), sizeof(rgba));
    if (pixels) return picture_wrap(pixels, (int)width, (int)height);
    mistake(error, path, 0, "a picture of %dx%d is past the limit of memory; make it smaller",
            (int)width, (int)height);
    return NULL;
}

rgba_picture *picture_ref(rgba_picture *picture) {
    return g_atomic_rc_box_acquire(picture);
}

static void free_pixels(void *picture) {
    g_free(((rgba_picture *)picture)->pixels);
}

void picture_unref(rgba_picture *picture) {
    if (picture) g_atomic_rc_box_release_full(picture, free_pixels);
}

bool picture_contains(const rgba_picture *picture, picture_area area) {
    return area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
           area.width <= picture->width - area.x && area.height <= picture->height - area.y;
}

picture_area picture_overlap(picture_area a, picture_area b) {
    int left = MAX(a.x, b.x), top = MAX(a.y, b.y);
    int64_t right = MIN((int64_t)a.x + a.width, (int64_t)b.x + b.width);
    int64_t bottom = MIN((int64_t)a.y + a.height, (int64_t)b.y + b.height);
    if (right <= left || bottom <= top) return (picture_area){0};
    return (picture_area){left, top, (int)(right - left), (int)(bottom - top)};
}

void picture_paste(rgba_picture *to, const rgba_picture *from, int x, int y) {
    picture_area area =
        picture_overlap(picture_whole(to), (picture_area){x, y, from->width, from->height});
    for (int row = area.y; row < area.y + area.height; row++)
        memcpy(picture_row(to, row) + area.x, picture_row(from, row - y) + (area.x - x),
               (size_t)area.width * sizeof(rgba));
}

rgba_picture *picture_crop(const rgba_picture *picture, picture_area area) {
    rgba_picture *part = picture_new(area.width, area.height);
    picture_paste(part, picture, -area.x, -area.y);
    return part;
}

picture_area picture_visible(const rgba_picture *picture, picture_area area) {
    int end = area.x + area.width, left = end, right = area.x, top = -1, bottom = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        const rgba *row = picture_row(picture, y);
        int first = area.x, last = end;
        while (first < end && !row[first].a) first++;
        if (first == end) continue;
        while (last > right && !row[last - 1].a) last--;
        left = MIN(left, first);
        right = last;
        if (top < 0) top = y;
        bottom = y + 1;
    }
    return top < 0 ? (picture_area){area.x, area.y, 0, 0}
                   : (picture_area){left, top, right - left, bottom - top};
}

rgba_picture *picture_turn(const rgba_picture *picture, unsigned turns) {
    bool swap = turns & PICTURE_SWAP_AXES;
    rgba_picture *turned = swap ? picture_new(picture->height, picture->width)
                                : picture_new(picture->width, picture->height);
    ptrdiff_t across = swap ? picture->width : 1, down = swap ? 1 : picture->width;
    for (int y = 0; y < turned->height; y++) {
        rgba *row = picture_row(turned, turns & PICTURE_FLIP_Y ? turned->height - 1 - y : y);
        for (int x = 0; x < turned->width; x++)
            row[turns & PICTURE_FLIP_X ? turned->width - 1 - x : x] =
                picture->pixels[y * down + x * across];
    }
    return turned;
}

void picture_key_out(rgba_picture *picture, uint32_t rgb) {
    rgba *end = picture_row(picture, picture->height);
    for (rgba *pixel = picture->pixels; pixel < end; pixel++)
        if ((uint32_t)(pixel->r << 16 | pixel->g << 8 | pixel->b) == rgb) *pixel = (rgba){0};
}
