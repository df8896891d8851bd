/* A Tiled file as a tree with the shape and names of TMX, whether it was XML or JSON. The tree
 * holds all that the file held, understood or not, so it can be changed and saved.
 *
 *     tiled_node *coin = tiled_add(object_layer, "object");
 *     tiled_set(coin, "type", "coin");
 *     tiled_set_number(coin, "x", tiled_number(hero, "x", 0) + 16);
 *
 * Names match in any letter case. The calls that read a node take NULL for an empty one.
 */
#ifndef TOOLS_IMPORT_TILED_NODE_H
#define TOOLS_IMPORT_TILED_NODE_H

#include "level/model/model.h"

/** The name of a node that is an XML comment. */
#define TILED_COMMENT "#comment"

/** The name of a node that is a JSON layer of a type that is not known. */
#define TILED_OTHER_LAYER "otherlayer"

/** The type that a value has in JSON. With TILED_BY_NAME, the attribute's name decides. */
typedef enum tiled_json_type {
    TILED_BY_NAME,
    TILED_TEXT,
    TILED_NUMBER,
    TILED_FLAG
} tiled_json_type;

typedef struct tiled_attribute {
    char *name, *value;
    tiled_json_type json_type;
} tiled_attribute;

typedef struct tiled_node {
    char *name;
    GArray *attributes;  /**< tiled_attribute */
    GPtrArray *children; /**< tiled_node, which it owns. Layers go from back to front. */
    GString *text;       /**< NULL for none */
    uint32_t *cells;     /**< The gids of a <data> or <chunk>, row by row; see cells.h. */
    size_t cell_count;
    struct json_t *extra; /**< The members of a JSON object that TMX has no place for. */
    char *file;           /**< A GRefString. Paths in this node are relative to it. */
    long line;            /**< 0 if it is not known */
    char *checksum;       /**< For a root, that of the bytes that it was read from. */
} tiled_node;

/** Runs the next statement with `child` as each child of `node` in turn. */
#define TILED_EACH(child, node)                                                                    \
    for (tiled_node **child##_at = tiled_children(node), *(child); ((child) = *child##_at);        \
         child##_at++)

/** The same for the children called `name`. */
#define TILED_EACH_NAMED(child, node, name)                                                        \
    TILED_EACH (child, node)                                                                       \
        if (tiled_is(child, name))

/** A root with nothing in it, for the file at `path`. */
tiled_node *tiled_node_new(const char *name, const char *path);

/** A copy of the node and all that is under it. */
tiled_node *tiled_node_copy(const tiled_node *node);

void tiled_node_free(tiled_node *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tiled_node, tiled_node_free)

/** Adds an empty child after the others. */
tiled_node *tiled_add(tiled_node *parent, const char *name);

/** The first child called `name`, which is added if there is none. */
tiled_node *tiled_ensure(tiled_node *parent, const char *name);

/** The first child called `name`, or NULL. */
tiled_node *tiled_child(const tiled_node *node, const char *name);

/** The children, with a NULL after the last. */
tiled_node **tiled_children(const tiled_node *node);

bool tiled_is(const tiled_node *node, const char *name);

/** The element for each layer_type. */
extern const char *const tiled_layer_elements[];

layer_type tiled_layer_type(const tiled_node *layer);

/** Whether the node is a layer of any kind, or a group of them. */
bool tiled_is_layer(const tiled_node *node);

/** The attribute's value, or `otherwise` if there is no such attribute. */
const char *tiled_get(const tiled_node *node, const char *name, const char *otherwise);

/** Whether the attribute is `word`, but for letter case and spaces around it. */
bool tiled_says(const tiled_node *node, const char *name, const char *word);

/** The attribute as a number or flag, or `otherwise` if it is missing or is not one. */
double tiled_number(const tiled_node *node, const char *name, double otherwise);
int tiled_int(const tiled_node *node, const char *name, int otherwise);
bool tiled_flag(const tiled_node *node, const char *name, bool otherwise);

/** The attribute as 0xAARRGGBB, or `otherwise`. */
uint32_t tiled_color(const tiled_node *node, const char *name, uint32_t otherwise);

/** An object's gid with its flags, or 0. */
uint32_t tiled_gid(const tiled_node *object);

/** The class, which some versions of Tiled call the type. Empty for none. */
const char *tiled_class(const tiled_node *node);

/** Sets an attribute, in its old place if it had one. A NULL value removes it. */
void tiled_set(tiled_node *node, const char *name, const char *value);
void tiled_set_number(tiled_node *node, const char *name, double value);

/** Adds an attribute that the node is known to lack. */
void tiled_append(tiled_node *node, const char *name, const char *value, tiled_json_type json_type);

level_source tiled_source_of(const tiled_node *node);

/** A mistake at the node's file and line. It is false. */
#define tiled_mistake(error, node, ...)                                                            \
    (mistake(error, (node)->file, (node)->line, __VA_ARGS__), false)

#endif
