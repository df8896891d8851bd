/* The text of Tiled's values. Each parser allows spaces around the value, and is false for NULL. */
#ifndef TOOLS_IMPORT_TILED_VALUE_H
#define TOOLS_IMPORT_TILED_VALUE_H

#include "node.h"

typedef struct tiled_number_text {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} tiled_number_text;

bool tiled_parse_word(const char *text, const char *word);
bool tiled_parse_number(const char *text, double *number);
bool tiled_parse_flag(const char *text, bool *flag);

/** "#RRGGBB" or "#AARRGGBB", with or without the #, as 0xAARRGGBB. */
bool tiled_parse_color(const char *text, uint32_t *color);

/** The level_point of "0,0 16,-8", or NULL if that is not what it is. */
GArray *tiled_parse_points(const char *text);

/** `number` in as few digits as read back the same. */
tiled_number_text tiled_format_number(double number);

/** What the format says that an attribute called `name` is. */
tiled_json_type tiled_json_type_of(const char *name);

/** The value of a <property> or <item>, whether it is an attribute or text. */
const char *tiled_property_value(const tiled_node *property);

/** Checks every value that the format gives a type, and the depth of nesting. */
bool tiled_check_values(const tiled_node *root, GError **error);

/** Reports nesting past the limit at `node`, and is false. */
bool tiled_too_deep(const tiled_node *node, GError **error);

#endif
