/* The frame's different colours start as one box. The box with the most squared error along some
 * channel is cut at its mean there, until there are 256, and each box is shown as its mean.
 * The tool's libimagequant is under the GPL, and so is kept out of anything that a game links. */
#include "platform/live/quantize.h"

#include "gfx/gfx.h"
#include "platform/live/keyframe.h"

#include <stdlib.h>
#include <string.h>

enum { RGB = 0xffffff };

typedef struct tally {
    uint32_t color, pixels;
    uint32_t number; /* in the order met */
} tally;

typedef struct box {
    tally *first, *end;
    uint32_t mean;
    int shift; /* of the channel with the most error */
    double error, middle;
} box;

static box box_of(tally *first, tally *end) {
    box made = {.first = first, .end = end};
    for (int shift = 0; shift < 24; shift += 8) {
        uint64_t count = 0, sum = 0, squares = 0;
        for (const tally *each = first; each < end; each++) {
            uint64_t value = each->color >> shift & 0xff;
            count += each->pixels;
            sum += each->pixels * value;
            squares += each->pixels * value * value;
        }
        double middle = (double)sum / (double)count, error = (double)squares - middle * (double)sum;
        made.mean |= (uint32_t)(middle + 0.5) << shift;
        if (error > made.error) made = (box){first, end, made.mean, shift, error, middle};
    }
    return made;
}

/* Leaves the lower half in `whole`, and gives the upper. */
static box cut(box *whole) {
    tally *low = whole->first, *end = whole->end;
    for (tally *each = low; each < end; each++) {
        if ((each->color >> whole->shift & 0xff) > whole->middle) continue;
        tally lower = *each;
        *each = *low;
        *low++ = lower;
    }
    *whole = box_of(whole->first, low);
    return box_of(low, end);
}

/* Replaces each pixel by the number of its colour, and gives how many colours there are. */
static uint32_t count_colors(uint32_t *pixels, size_t count, tally *tallies) {
    int bits = 1;
    while ((size_t)1 << bits < 2 * count) bits++;
    uint32_t *places = ph_live_resize(NULL, sizeof *places << bits), found = 0;
    memset(places, 0, sizeof *places << bits);
    for (size_t i = 0; i < count; i++) {
        uint32_t color = pixels[i] & RGB, at = color * 0x9e3779b1U >> (32 - bits);
        while (places[at] && tallies[places[at] - 1].color != color) at = (at + 1) % (1U << bits);
        if (!places[at]) {
            tallies[found] = (tally){color, 0, found};
            places[at] = ++found;
        }
        pixels[i] = places[at] - 1;
        tallies[pixels[i]].pixels++;
    }
    free(places);
    return found;
}

static void reduce(const ph_platform_frame *frame, uint32_t *palette, uint8_t *slots) {
    size_t count = (size_t)frame->width * (size_t)frame->height;
    uint32_t *pixels = ph_live_resize(NULL, count * sizeof *pixels);
    tally *tallies = ph_live_resize(NULL, count * sizeof *tallies);
    ph_gfx_expand(frame, pixels, frame->width * (int)sizeof *pixels);
    uint32_t colors = count_colors(pixels, count, tallies);
    box boxes[PH_SLOTS] = {box_of(tallies, tallies + colors)};
    for (int made = 1; made < PH_SLOTS; made++) {
        box *worst = boxes;
        for (box *each = boxes; each < boxes + made; each++)
            if (each->error > worst->error) worst = each;
        if (worst->error > 0) boxes[made] = cut(worst);
    }
    uint8_t *slot_of = ph_live_resize(NULL, colors);
    for (int slot = 0; slot < PH_SLOTS; slot++) {
        palette[slot] = boxes[slot].mean;
        for (const tally *each = boxes[slot].first; each != boxes[slot].end; each++)
            slot_of[each->number] = (uint8_t)slot;
    }
    for (size_t i = 0; i < count; i++) slots[i] = slot_of[pixels[i]];
    free(slot_of);
    free(tallies);
    free(pixels);
}

void ph_quantize(const ph_platform_frame *frame, uint32_t palette[PH_SLOTS], uint8_t *slots) {
    if (!frame->palette) {
        reduce(frame, palette, slots);
        return;
    }
    memcpy(palette, frame->palette, PH_SLOTS * sizeof *palette);
    for (int y = 0; y < frame->height; y++)
        memcpy(slots + y * frame->width, frame->pixels + y * frame->pitch, (size_t)frame->width);
}
