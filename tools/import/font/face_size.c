/* Finds the size that a pixel font was drawn for. No field of the file gives it, but the edges of
 * its letters are level or upright, and those that face the same way are a whole number of pixels
 * apart, even where the squares overlap or have gaps. The size is the smallest at which that holds.
 */
#include "import/font/face.h"

#include <freetype/ftoutln.h>
#include <math.h>

enum { SMALLEST = 4 * 64, LARGEST = 48 * 64, LONGEST_DISTANCE = 4096, MOST_GLYPHS = 62 };

/* Makers round to whole font units, and may touch up a few letters. */
static const double tolerance = 0.1, span_tolerance = 0.35, share_needed = 0.97;

typedef struct survey {
    /* How many edges lie so far from the glyph's first one that faces the same way. */
    guint at_distance[LONGEST_DISTANCE];
    guint edges, square_edges;
    /* The widths and heights of the glyphs, which overlaps and gaps do change a little. */
    FT_Pos spans[2 * MOST_GLYPHS];
    int span_count;
} survey;

static void add_outline(survey *found, const FT_Outline *outline, int shift) {
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    found->spans[found->span_count++] = (box.xMax - box.xMin) >> shift;
    found->spans[found->span_count++] = (box.yMax - box.yMin) >> shift;
    FT_Pos firsts[4] = {0};
    bool seen[4] = {false};
    for (int contour = 0, first = 0; contour < outline->n_contours; contour++) {
        int last = outline->contours[contour];
        for (int i = first; i <= last; i++) {
            FT_Vector at = outline->points[i], next = outline->points[i < last ? i + 1 : first];
            bool upright = at.x == next.x, level = at.y == next.y;
            found->edges += !(upright && level);
            if (upright == level || FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON) continue;
            int facing = upright ? next.y > at.y : 2 + (next.x > at.x);
            FT_Pos place = upright ? at.x : at.y;
            if (!seen[facing]) firsts[facing] = place;
            seen[facing] = true;
            found->square_edges++;
            found->at_distance[MIN(ABS(place - firsts[facing]) >> shift, LONGEST_DISTANCE - 1)]++;
        }
        first = last + 1;
    }
}

/* How far the edges are off the grid in all, or infinity if too many are. */
static double misfit_at(const survey *found, double pixels_per_unit) {
    double total = 0, allowed = (1 - share_needed) * found->square_edges;
    int uneven = 0;
    for (int i = 0; i < found->span_count; i++)
        uneven += fabs(remainder((double)found->spans[i] * pixels_per_unit, 1)) > span_tolerance;
    if (uneven > (1 - share_needed) * found->span_count) return INFINITY;
    for (int distance = 0; distance < LONGEST_DISTANCE && allowed >= 0; distance++) {
        if (!found->at_distance[distance]) continue;
        double off = fabs(remainder(distance * pixels_per_unit, 1));
        if (off > tolerance) allowed -= found->at_distance[distance];
        total += MIN(off, tolerance) * found->at_distance[distance];
    }
    return allowed >= 0 ? total : INFINITY;
}

FT_F26Dot6 face_pixel_size(FT_Face face) {
    g_autofree survey *found = g_new0(survey, 1);
    int shift = 0;
    while (face->units_per_EM >> shift > LONGEST_DISTANCE / 2) shift++;
    for (uint32_t character = '0'; character <= 'z'; character++) {
        FT_UInt index = g_ascii_isalnum((char)character) ? face_glyph_of(face, character) : 0;
        if (index && FT_Load_Glyph(face, index, FT_LOAD_NO_SCALE) == 0 &&
            face->glyph->format == FT_GLYPH_FORMAT_OUTLINE)
            add_outline(found, &face->glyph->outline, shift);
    }
    if (!found->edges || found->square_edges < share_needed * found->edges) return 0;
    FT_F26Dot6 best = 0;
    double least = INFINITY;
    for (FT_F26Dot6 size = SMALLEST; size <= LARGEST && (!best || size < best + 64); size++) {
        double misfit = misfit_at(found, (double)(size << shift) / 64 / face->units_per_EM);
        if (misfit >= least) continue;
        best = size;
        least = misfit;
    }
    FT_F26Dot6 whole = (best + 32) / 64 * 64;
    return isfinite(misfit_at(found, (double)(whole << shift) / 64 / face->units_per_EM)) ? whole
                                                                                          : best;
}
