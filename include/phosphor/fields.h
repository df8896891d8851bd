/* A struct that holds part of the game's state declares its fields once. That one table serves
 * hashing, saves and the properties of a level's objects.
 *
 *     PH_FIELDS(guard, (ph_fix, speed), (ph_timer, reload), (ph_vec2, route, 8));
 *
 * defines the struct `guard`, with `ph_vec2 route[8]` as its last field. A second count makes an
 * array of rows and columns. A field's type is a bool, an integer, an enum, any of the engine's
 * types that holds no pointer, or another struct from PH_FIELDS. Pointers and floats cannot be
 * fields, since they would not survive a snapshot or play alike everywhere.
 *
 * Saves, levels and reloads find a field by its name, so one that you rename says what it was:
 *
 *     PH_FIELDS(progress, (int32_t, coins, PH_WAS(gold)), (int32_t, times, 10, PH_WAS(best)));
 */
#ifndef PHOSPHOR_FIELDS_H
#define PHOSPHOR_FIELDS_H

#include "fixed.h"

/** Names one actor, and no other after it has gone. 0 names none. */
typedef uint32_t ph_handle;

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
    PH_MEANS_LIST, /**< An array that grows, which only the engine's own state has. */
} ph_meaning;

/** What is special about one of the engine's own fields. */
typedef enum ph_field_flag {
    PH_FIELD_SETTABLE = 1, /**< A property of a level's object may set it. */
    PH_FIELD_UNHASHED = 2, /**< It is stored, and may differ between runs that play alike. */
    PH_FIELD_DERIVED = 4,  /**< It follows from the rest, and is neither stored nor hashed. */
    PH_FIELD_INTERNAL = 8, /**< The inspector leaves it out. */
    PH_FIELD_LENGTH = 16,  /**< It counts the items in use in the array that follows it. */
} ph_field_flag;

typedef struct ph_field {
    const char *name;
    const struct ph_type *type;
    uint32_t offset;
    uint32_t count;           /**< 1 unless it is an array */
    const char *former_names; /**< From PH_WAS, with commas between them; or NULL. */
    uint32_t flags;           /**< of ph_field_flag */
} ph_field;

typedef struct ph_type {
    const char *name;
    uint32_t size;
    ph_meaning meaning;
    const ph_field *fields;
    int field_count;
    const char *prefix;         /**< of an id's spelling, such as "SPRITE_" */
    const struct ph_type *item; /**< of a list */
} ph_type;

extern const ph_type ph_type__Bool, ph_type_char, ph_type_int, ph_type_int8_t, ph_type_int16_t,
    ph_type_int32_t, ph_type_int64_t, ph_type_uint8_t, ph_type_uint16_t, ph_type_uint32_t,
    ph_type_uint64_t, ph_type_ph_fix, ph_type_ph_angle, ph_type_ph_vec2, ph_type_ph_timer,
    ph_type_ph_duration, ph_type_ph_stream, ph_type_ph_color, ph_type_ph_shape, ph_type_ph_bounds,
    ph_type_ph_handle, ph_type_ph_id, ph_type_ph_sprite_id, ph_type_ph_anim_id, ph_type_ph_event_id,
    ph_type_ph_shape_id, ph_type_ph_font_id, ph_type_ph_level_id, ph_type_ph_sound_id,
    ph_type_ph_music_id, ph_type_ph_point, ph_type_ph_rect, ph_type_ph_tile, ph_type_ph_action,
    ph_type_ph_button, ph_type_ph_side, ph_type_ph_curve, ph_type_ph_form, ph_type_ph_bus,
    ph_type_ph_alignment, ph_type_ph_log_level, ph_type_ph_blend, ph_type_ph_easing,
    ph_type_ph_data_id, ph_type_ph_kind_id, ph_type_ph_string_id;
#define ph_type_bool ph_type__Bool /* From C23 on, `bool` is not a macro. */

/** Defines the struct `name` and its table, from up to 32 of (type, field), (type, field, count) or
 *  (type, field, rows, columns). It may stand in a header. */
#define PH_FIELDS(name, ...) PH_FIELDS_(name, __VA_ARGS__)

/* The tool, which reads a game's C, defines PH_FIELDS as more than this. */
#define PH_FIELDS_(name, ...)                                                                      \
    PH_TYPEDEF_(name, __VA_ARGS__)                                                                 \
    static const ph_type ph_type_##name __attribute__((unused)) = PH_TABLE(name, __VA_ARGS__)
#define PH_TYPEDEF_(name, ...)                                                                     \
    typedef struct name {                                                                          \
        PH_FOR_EACH_(PH_MEMBER_, name, __VA_ARGS__)                                                \
    } name; /* NOLINT(bugprone-macro-parentheses): it is a type's name */                          \
    PH_FOR_EACH_(PH_DECLARE_, name, __VA_ARGS__)

/** Ends a field of PH_FIELDS, and gives the name or names that it had before. */
#define PH_WAS(...) PH_WITH_(.former_names = #__VA_ARGS__)

/** The table of a struct that is already defined, as an initializer. */
#define PH_TABLE(type_name, ...)                                                                   \
    {                                                                                              \
        .name = #type_name, .size = sizeof(type_name),                                             \
        .fields = (const ph_field[]){PH_FOR_EACH_(PH_ENTRY_, type_name, __VA_ARGS__)},             \
        .field_count = PH_ARGUMENT_COUNT_(__VA_ARGS__)                                             \
    }

/** The table of the struct `name`. */
#define PH_TYPE(name) (&ph_type_##name)

/* PH_FIELDS for the engine's public structs. Each has one table, which src/base/types.c holds. */
#define PH_STRUCT_(name, ...) PH_TYPEDEF_(name, __VA_ARGS__) PH_SHARED_TABLE_(name, __VA_ARGS__)
#ifdef PH_DEFINE_TABLES_
#define PH_SHARED_TABLE_(name, ...) const ph_type ph_type_##name = PH_TABLE(name, __VA_ARGS__)
#else
#define PH_SHARED_TABLE_(name, ...) extern const ph_type ph_type_##name
#endif
#define PH_SETTABLE_ PH_WITH_(.flags = PH_FIELD_SETTABLE)
#define PH_UNHASHED_ PH_WITH_(.flags = PH_FIELD_UNHASHED | PH_FIELD_INTERNAL)
#define PH_DERIVED_ PH_WITH_(.flags = PH_FIELD_DERIVED | PH_FIELD_INTERNAL)
#define PH_INTERNAL_ PH_WITH_(.flags = PH_FIELD_INTERNAL)

/* The preprocessor has no loops. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and names */
#define PH_JOIN_(a, b) PH_JOIN_NOW_(a, b)
#define PH_JOIN_NOW_(a, b) a##b
#define PH_OPEN_(...) __VA_ARGS__
#define PH_APPLY_(macro, ...) PH_JOIN_(macro, PH_ARGUMENT_COUNT_(__VA_ARGS__))(__VA_ARGS__)
#define PH_MEMBER_3(owner, type, field) type field;
#define PH_MEMBER_4(owner, type, field, count) PH_ARRAY_MEMBER_(type field[count])
#define PH_MEMBER_5(owner, type, field, rows, columns) PH_ARRAY_MEMBER_(type field[rows][columns])
#define PH_MEMBER_7(owner, type, field, ...) PH_MEMBER_3(owner, type, field)
#define PH_MEMBER_8(owner, type, field, count, ...) PH_MEMBER_4(owner, type, field, count)
#define PH_MEMBER_9(owner, type, field, rows, columns, ...) PH_MEMBER_5(owner, type, field, rows, columns)
#define PH_ARRAY_MEMBER_(declaration) declaration;
#define PH_DECLARE_3(owner, type, ...) extern const ph_type PH_TABLE_NAME_(type);
#define PH_DECLARE_4 PH_DECLARE_3
#define PH_DECLARE_5 PH_DECLARE_3
#define PH_DECLARE_7 PH_DECLARE_3
#define PH_DECLARE_8 PH_DECLARE_3
#define PH_DECLARE_9 PH_DECLARE_3
#define PH_ENTRY_3(owner, type, field) PH_ENTRY_7(owner, type, field, ~, ~, ~, .flags = 0)
#define PH_ENTRY_4(owner, type, field, count) PH_ENTRY_8(owner, type, field, count, ~, ~, ~, .flags = 0)
#define PH_ENTRY_5(owner, type, field, rows, columns) PH_ENTRY_9(owner, type, field, rows, columns, ~, ~, ~, .flags = 0)
#define PH_ENTRY_7(owner, type, field, a, b, c, more) PH_ENTRY_(owner, PH_TABLE_OF_(type), field, 1, more)
#define PH_ENTRY_8(owner, type, field, count, a, b, c, more) PH_ENTRY_(owner, PH_TABLE_OF_(type), field, count, more)
#define PH_ENTRY_9(owner, type, field, rows, columns, a, b, c, more) PH_ENTRY_(owner, PH_ROW_OF_(type, columns), field, rows, more)
#define PH_ENTRY_(owner, table, field, count, more) {#field, table, offsetof(owner, field), count, more},

/* A row of a two-dimensional array is described as a struct whose one field has no name. */
#define PH_ROW_OF_(item, columns) (&(const ph_type){.name = #item, .size = sizeof(item[columns]), \
    .fields = &(const ph_field){"", PH_TABLE_OF_(item), .count = columns}, .field_count = 1})

/* Structs, `int` and the engine's types have tables that are named for them. Any other integer,
 * such as an enum, has that of the integer it is stored as, and its own table is never defined. */
#define PH_TABLE_OF_(type) ( \
    !__builtin_strncmp(#type, "ph_", 3) || !__builtin_strcmp(#type, "int") ? &PH_TABLE_NAME_(type) : \
    _Generic(*(type *)0, _Bool: &ph_type__Bool, char: &ph_type_char, \
        signed char: &ph_type_int8_t, unsigned char: &ph_type_uint8_t, \
        short: &ph_type_int16_t, unsigned short: &ph_type_uint16_t, \
        int: &ph_type_int32_t, unsigned: &ph_type_uint32_t, \
        long: &ph_type_int64_t, unsigned long: &ph_type_uint64_t, \
        long long: &ph_type_int64_t, unsigned long long: &ph_type_uint64_t, \
        default: &PH_TABLE_NAME_(type)))

/* A type of several words gives one name: `card` for `struct card`, and `int` for `enum mood`. */
#define PH_TABLE_NAME_(type) PH_JOIN_(ph_type_, PH_SECOND_(PH_WORD_##type, type, ~))
#define PH_SECOND_(...) PH_SECOND_NOW_(__VA_ARGS__)
#define PH_SECOND_NOW_(first, second, ...) second
#define PH_WORD_struct ~,
#define PH_WORD_enum ~, int,
#define PH_WORD_signed ~, int,
#define PH_WORD_unsigned ~, int,
#define PH_WORD_short ~, int,
#define PH_WORD_long ~, int,

#define PH_WITH_(more) ~, ~, ~, more /* The blanks tell it apart from a count. */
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
