/* Reads and prints the tree in its two syntaxes, XML and JSON. */
#ifndef TOOLS_IMPORT_TILED_SYNTAX_H
#define TOOLS_IMPORT_TILED_SYNTAX_H

#include "node.h"

#include <jansson.h>

/** A file's text from its first character that is not a space, and the number of lines before that.
 */
typedef struct tiled_text {
    const char *path, *text;
    size_t size;
    long skipped_lines;
} tiled_text;

/* The readers leave a layer's data as text: base64, or else numbers with commas. */
tiled_node *tiled_xml_read(tiled_text source, GError **error);
tiled_node *tiled_json_read(tiled_text source, GError **error);

void tiled_xml_print(const tiled_node *root, GString *out);
void tiled_json_print(const tiled_node *root, GString *out);

/** A member of a JSON object that is one child element, or an array of them. */
typedef struct tiled_nesting {
    const char *parent, *key;
    const char *element;
    bool list;
    const char *wrapper; /**< An element that holds the list, or NULL. */
} tiled_nesting;

/** A member of a JSON object that is an attribute of a child element, or under another name. */
typedef struct tiled_moved {
    const char *parent, *key;
    const char *element, *attribute;
} tiled_moved;

/* Each table ends with a NULL parent. */
extern const tiled_nesting tiled_nestings[];
extern const tiled_moved tiled_moves[];

#endif
