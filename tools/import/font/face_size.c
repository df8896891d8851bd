/* Finds the size that a pixel font was drawn for. No field of the file gives it, but the edges of
 * its letters are level or upright, and each is a whole number of pixels from the glyph's corner.
 * The size is the smallest at which that holds. */
#include "import/font/face.h"

#include <freetype/ftoutln.h>
#include <math.h>

enum { SMALLEST = 4 * 64, LARGEST = 48 * 64, LONGEST_DISTANCE = 4096 };

/* Makers round to whole font units, and some let their squares overlap a little. */
static const double tolerance = 0.1, share_needed = 0.97;

typedef struct survey {
    guint at_distance[LONGEST_DISTANCE]; /* How many points lie so far from a corner, along an axis.
                                          */
    guint points, square_edges;
} survey;

static void add_outline(survey *found, const FT_Outline *outline, int shift) {
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    for (int contour = 0, first = 0; contour < outline->n_contours; contour++) {
        int last = outline->contours[contour];
        for (int i = first; i <= last; i++) {
            FT_Vector at = outline->points[i], next = outline->points[i < last ? i + 1 : first];
            found->points++;
            found->square_edges += FT_CURVE_TAG(outline->tags[i]) == FT_CURVE_TAG_ON &&
                                   (at.x == next.x || at.y == next.y);
            found->at_distance[MIN((at.x - box.xMin) >> shift, LONGEST_DISTANCE - 1)]++;
            found->at_distance[MIN((at.y - box.yMin) >> shift, LONGEST_DISTANCE - 1)]++;
        }
        first = last + 1;
    }
}

/* How far the points are off the grid in all, or infinity if too many are. */
static double misfit_at(const survey *found, double pixels_per_unit) {
    double total = 0, allowed = (1 - share_needed) * 2 * found->points;
    for (int distance = 0; distance < LONGEST_DISTANCE && allowed >= 0; distance++) {
        if (!found->at_distance[distance]) continue;
        double pixels = distance * pixels_per_unit, off = fabs(pixels - round(pixels));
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
    if (!found->points || found->square_edges < share_needed * found->points) return 0;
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
