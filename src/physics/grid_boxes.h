/* Vectors of the grid's boxes. A box is four 16-bit edges, so two vectors hold a box for each
 * 32-bit lane. */
#ifdef KERNEL_SET

#include "base/simd.h"
#include "physics/grid.h"

/* HALF things of 8 bytes fill a vector, and UPPER is the first of them in its last 16 bytes. */
enum {
    LANES = PH_VECTOR_SIZE / 4,
    ALL_LANES = (1 << LANES) - 1,
    HALF = LANES / 2,
    UPPER = HALF - 2
};

PH_INLINE ph_vu32 load(const void *from) {
    return (ph_vu32)ph_vload(from);
}

PH_INLINE void store(void *to, ph_vu32 vector) {
    ph_vstore(to, (ph_vu8)vector);
}

/* 16 bytes from `lower`, and in a vector of 32 bytes then 16 from `upper`. */
PH_INLINE ph_vu32 load_apart(const void *lower, const void *upper) {
    return (ph_vu32)ph_vjoin(ph_load16(lower), ph_load16(upper));
}

PH_INLINE ph_vu32 narrow(ph_vu32 a, ph_vu32 b) {
    return (ph_vu32)ph_vnarrow((ph_vi32)a, (ph_vi32)b);
}

PH_INLINE ph_vu32 min_edges(ph_vu32 a, ph_vu32 b) {
    return (ph_vu32)ph_vmin16((ph_vi16)a, (ph_vi16)b);
}

/* ph_grid_cell_at, for an x and a y in each lane that are measured from the grid's corner. */
PH_INLINE ph_vu32 cells_at(const ph_grid_layout *layout, ph_vu32 points) {
    ph_vu32 scale =
        (ph_vu32){0} + (65536U >> layout->row_shift << 16 | 65536U >> layout->column_shift);
    return (ph_vu32)ph_vdot((ph_vi16)ph_vmul_high_unsigned((ph_vu16)points, (ph_vu16)scale),
                            (ph_vi16)((ph_vu32){0} + (layout->columns << 16 | 1)));
}

/* 0, 1, 2 and so on. */
PH_INLINE ph_vu32 lane_numbers(void) {
    return ph_mask_lanes(ALL_LANES);
}

PH_INLINE ph_vu32 in_each_long(uint64_t value) {
    return (ph_vu32)((ph_vu64){0} + value);
}

/* Lists the places of the bits that are set among the first `total`, LANES to a byte, and returns
 * their number. In the loop that finds the bits, this would wait for each in turn. */
__attribute__((noinline)) static size_t list_bits(uint32_t *list, const uint8_t *bits,
                                                  size_t total) {
    size_t count = 0;
    ph_vu32 first = {0};
    PH_BY_FOURS for (size_t i = 0; i < (total + LANES - 1) / LANES; i++, first += LANES) {
        uint32_t some = bits[i];
        store(list + count, ph_mask_lanes(some) + first);
        count += ph_mask_count(some);
    }
    while (count && list[count - 1] >= total) count--;
    return count;
}

/* A box for each lane. */
typedef struct boxes {
    ph_vu32 low, high;
} boxes;

PH_INLINE boxes load_boxes(const ph_grid_box *from) {
    return (boxes){load(from), load(from + HALF)};
}

PH_INLINE ph_vu32 repeated(const ph_grid_box *box) {
    uint64_t edges = 0;
    ph_copy(&edges, box, sizeof edges);
    return in_each_long(edges);
}

/* Boxes with each edge where the opposite one was: what a box that meets them must not exceed. */
PH_INLINE ph_vu32 limits_of(ph_vu32 some) {
    return ~PH_VSHUFFLE(some, some, 1, 0, 3, 2);
}

/* All ones in the lane of each 64 bits that are zero. */
PH_INLINE ph_vu32 are_zero(ph_vu32 low, ph_vu32 high) {
    return (ph_vu32)(narrow(low, high) == 0);
}

PH_INLINE ph_vu32 are_within(boxes some, boxes limits) {
    return are_zero((ph_vu32)((ph_vi16)some.low > (ph_vi16)limits.low),
                    (ph_vu32)((ph_vi16)some.high > (ph_vi16)limits.high));
}

/* Puts PH_GRID_SPARE boxes at `end` that add nothing to an extent, and meet no part. */
PH_INLINE void pad(ph_grid_box *end) {
    PH_BY_FOURS for (int i = 0; i < PH_GRID_SPARE; i += HALF)
        store(end + i, (ph_vu32){0} + 0x7fff7fffU);
}

/* Of each box, the left and top, or the right and bottom, measured from the grid's corner. */
PH_INLINE ph_vu32 corners_of(const ph_grid_layout *layout, boxes some, bool far) {
    ph_vu32 corners = ph_vreorder(ph_valternate(some.low, some.high, far));
    ph_vu32 origin = (ph_vu32){0} + ((uint32_t)layout->top << 16 | (uint16_t)layout->left);
    return (ph_vu32)((ph_vu16)(far ? ~corners : corners) - (ph_vu16)origin);
}

#endif
