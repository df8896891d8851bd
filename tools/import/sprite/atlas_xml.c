/* A <TextureAtlas>, with Starling's <SubTexture> elements or TexturePacker's <sprite> ones. */
#include "common/source.h"
#include "import/sprite/atlas.h"

#include <libxml/parser.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Entities are neither loaded nor expanded. */
static xmlDoc *parse(GBytes *bytes, int more_options) {
    return xmlReadMemory(g_bytes_get_data(bytes, NULL),
                         (int)MIN(g_bytes_get_size(bytes), MAX_ATLAS_BYTES), NULL, NULL,
                         XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | more_options);
}

static bool is_named(const xmlNode *node, const char *name) {
    return node && node->type == XML_ELEMENT_NODE &&
           g_ascii_strcasecmp((const char *)node->name, name) == 0;
}

bool sprite_is_xml_atlas(const char *path) {
    g_autoptr(GBytes) bytes = source_read(path, NULL);
    g_autoptr(xmlDoc) document = bytes ? parse(bytes, XML_PARSE_RECOVER) : NULL;
    return document && is_named(xmlDocGetRootElement(document), "TextureAtlas");
}

/* The attribute that has either name, or "". */
static const char *text_in(const xmlNode *element, const char *name, const char *other_name) {
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const xmlNode *value = attribute->children;
        if (ini_word_index((const char *)attribute->name, INI_WORDS(name, other_name)) >= 0 &&
            value && value->type == XML_TEXT_NODE)
            return (const char *)value->content;
    }
    return "";
}

/* A huge one is held to where sums cannot overflow. */
static double number_in(const xmlNode *element, const char *name, const char *other_name,
                        double fallback) {
    const char *text = text_in(element, name, other_name);
    double number = *text ? g_ascii_strtod(text, NULL) : fallback;
    return isnan(number) ? fallback : CLAMP(number, -1e8, 1e8);
}

static atlas_frame read_frame(const xmlNode *element) {
    atlas_frame frame = {
        .stored = {(int)number_in(element, "x", NULL, -1), (int)number_in(element, "y", NULL, -1),
                   (int)number_in(element, "width", "w", 0),
                   (int)number_in(element, "height", "h", 0)},
        .rotated = ini_word_index(text_in(element, "rotated", "r"), INI_WORDS("true", "y")) >= 0,
        .has_pivot = *text_in(element, "pivotX", "pX")};
    if (frame.rotated)
        frame.stored =
            (picture_area){frame.stored.x, frame.stored.y, frame.stored.height, frame.stored.width};
    /* Starling measures from the trimmed part to the whole frame, and TexturePacker the other way.
     */
    frame.source =
        (picture_area){(int)number_in(element, "oX", NULL, -number_in(element, "frameX", NULL, 0)),
                       (int)number_in(element, "oY", NULL, -number_in(element, "frameY", NULL, 0)),
                       (int)number_in(element, "frameWidth", "oW", frame.stored.width),
                       (int)number_in(element, "frameHeight", "oH", frame.stored.height)};
    frame.pivot[0] =
        number_in(element, "pivotX", NULL, number_in(element, "pX", NULL, 0) * frame.source.width);
    frame.pivot[1] =
        number_in(element, "pivotY", NULL, number_in(element, "pY", NULL, 0) * frame.source.height);
    return frame;
}

bool atlas_read_xml(atlas *into, GBytes *bytes) {
    if (!atlas_check_size(into, bytes)) return false;
    g_autoptr(xmlDoc) document = parse(bytes, 0);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    if (!root)
        return mistake(into->error, into->path, xmlGetLastError() ? xmlGetLastError()->line : 0,
                       "the XML is damaged; export the atlas again");
    for (const xmlNode *element = root->children; element; element = element->next) {
        if (!is_named(element, "SubTexture") && !is_named(element, "sprite")) continue;
        atlas_frame frame = read_frame(element);
        g_array_append_val(into->frames, frame);
        g_ptr_array_add(into->names, g_strdup(text_in(element, "name", "n")));
    }
    return atlas_load_sheet(into, text_in(root, "imagePath", NULL));
}
