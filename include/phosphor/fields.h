/* A struct that holds part of the game's state declares its fields once. That one table serves
 * hashing, saves and the properties of a level's objects.
 *
 *     PH_FIELDS(guard, (ph_fix, speed), (ph_timer, reload), (ph_vec2, route, 8));
 *
 * defines the struct `guard`, with `ph_vec2 route[8]` as its last field. A field's type is one of
 * those below, or another struct from PH_FIELDS. Pointers and floats cannot be fields, since they
 * would not survive a snapshot or play alike everywhere.
 */
#ifndef PHOSPHOR_FIELDS_H
#define PHOSPHOR_FIELDS_H

#include "fixed.h"

/** What the bytes of a value mean. */
typedef enum ph_meaning {
    PH_MEANS_STRUCT,
    PH_MEANS_BOOL,
    PH_MEANS_SIGNED,
    PH_MEANS_UNSIGNED,
    PH_MEANS_FIX,
    PH_MEANS_ANGLE,
    PH_MEANS_TEXT, /**< `char`: an array of it is UTF-8 that ends in a zero */
    PH_MEANS_COLOR,
    PH_MEANS_HANDLE,
    PH_MEANS_ID,
} ph_meaning;

typedef struct ph_field {
    const char *name;
    const struct ph_type *type;
    uint32_t offset;
    uint32_t count; /**< 1 unless it is an array */
} ph_field;

typedef struct ph_type {
    const char *name;
    uint32_t size;
    ph_meaning meaning;
    const ph_field *fields;
    int field_count;
    const char *prefix; /**< of an id's spelling, such as "SPRITE_" */
} ph_type;

extern const ph_type ph_type__Bool, ph_type_char, ph_type_int, ph_type_int8_t, ph_type_int16_t,
    ph_type_int32_t, ph_type_int64_t, ph_type_uint8_t, ph_type_uint16_t, ph_type_uint32_t,
    ph_type_uint64_t, ph_type_ph_fix, ph_type_ph_angle, ph_type_ph_vec2, ph_type_ph_timer,
    ph_type_ph_duration, ph_type_ph_stream, ph_type_ph_color, ph_type_ph_shape, ph_type_ph_handle,
    ph_type_ph_id, ph_type_ph_sprite_id, ph_type_ph_anim_id, ph_type_ph_event_id,
    ph_type_ph_shape_id, ph_type_ph_font_id, ph_type_ph_level_id, ph_type_ph_sound_id,
    ph_type_ph_music_id;

/** Defines the struct `name` and its table, from up to 32 of (type, field) or (type, field, count).
 *  It may stand in a header. */
#define PH_FIELDS(name, ...)                                                                       \
    typedef struct name {                                                                          \
        PH_FOR_EACH_(PH_MEMBER_, name, __VA_ARGS__)                                                \
    } name; /* NOLINT(bugprone-macro-parentheses): it is a type's name */                          \
    static const ph_type ph_type_##name __attribute__((unused)) = PH_TABLE(name, __VA_ARGS__)

/** The table of a struct that is already defined, as an initializer. */
#define PH_TABLE(type_name, ...)                                                                   \
    {                                                                                              \
        .name = #type_name, .size = sizeof(type_name),                                             \
        .fields = (const ph_field[]){PH_FOR_EACH_(PH_ENTRY_, type_name, __VA_ARGS__)},             \
        .field_count = PH_ARGUMENT_COUNT_(__VA_ARGS__)                                             \
    }

/** The table of the struct `name`. */
#define PH_TYPE(name) (&ph_type_##name)

/* The preprocessor has no loops. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and names */
#define PH_JOIN_(a, b) PH_JOIN_NOW_(a, b)
#define PH_JOIN_NOW_(a, b) a##b
#define PH_OPEN_(...) __VA_ARGS__
#define PH_APPLY_(macro, ...) PH_JOIN_(macro, PH_ARGUMENT_COUNT_(__VA_ARGS__))(__VA_ARGS__)
#define PH_MEMBER_3(owner, type, field) type field;
#define PH_MEMBER_4(owner, type, field, count) type field[count];
#define PH_ENTRY_3(owner, type, field) {#field, &ph_type_##type, offsetof(owner, field), 1},
#define PH_ENTRY_4(owner, type, field, count) {#field, &ph_type_##type, offsetof(owner, field), count},
/* NOLINTEND(bugprone-macro-parentheses) */
#define PH_FOR_EACH_(m, o, ...) PH_JOIN_(PH_FOR_, PH_ARGUMENT_COUNT_(__VA_ARGS__))(m, o, __VA_ARGS__)
#define PH_FOR_1(m, o, f) PH_APPLY_(m, o, PH_OPEN_ f)
#define PH_FOR_2(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_1(m, o, __VA_ARGS__)
#define PH_FOR_3(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_2(m, o, __VA_ARGS__)
#define PH_FOR_4(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_3(m, o, __VA_ARGS__)
#define PH_FOR_5(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_4(m, o, __VA_ARGS__)
#define PH_FOR_6(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_5(m, o, __VA_ARGS__)
#define PH_FOR_7(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_6(m, o, __VA_ARGS__)
#define PH_FOR_8(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_7(m, o, __VA_ARGS__)
#define PH_FOR_9(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_8(m, o, __VA_ARGS__)
#define PH_FOR_10(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_9(m, o, __VA_ARGS__)
#define PH_FOR_11(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_10(m, o, __VA_ARGS__)
#define PH_FOR_12(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_11(m, o, __VA_ARGS__)
#define PH_FOR_13(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_12(m, o, __VA_ARGS__)
#define PH_FOR_14(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_13(m, o, __VA_ARGS__)
#define PH_FOR_15(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_14(m, o, __VA_ARGS__)
#define PH_FOR_16(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_15(m, o, __VA_ARGS__)
#define PH_FOR_17(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_16(m, o, __VA_ARGS__)
#define PH_FOR_18(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_17(m, o, __VA_ARGS__)
#define PH_FOR_19(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_18(m, o, __VA_ARGS__)
#define PH_FOR_20(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_19(m, o, __VA_ARGS__)
#define PH_FOR_21(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_20(m, o, __VA_ARGS__)
#define PH_FOR_22(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_21(m, o, __VA_ARGS__)
#define PH_FOR_23(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_22(m, o, __VA_ARGS__)
#define PH_FOR_24(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_23(m, o, __VA_ARGS__)
#define PH_FOR_25(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_24(m, o, __VA_ARGS__)
#define PH_FOR_26(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_25(m, o, __VA_ARGS__)
#define PH_FOR_27(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_26(m, o, __VA_ARGS__)
#define PH_FOR_28(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_27(m, o, __VA_ARGS__)
#define PH_FOR_29(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_28(m, o, __VA_ARGS__)
#define PH_FOR_30(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_29(m, o, __VA_ARGS__)
#define PH_FOR_31(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_30(m, o, __VA_ARGS__)
#define PH_FOR_32(m, o, f, ...) PH_FOR_1(m, o, f) PH_FOR_31(m, o, __VA_ARGS__)
#define PH_ARGUMENT_COUNT_(...) PH_33RD_(__VA_ARGS__, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, \
    22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define PH_33RD_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, \
    A, B, C, D, E, F, count, ...) count
/* clang-format on */

#endif
