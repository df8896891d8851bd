/* The parser is given no way to load a DTD or an entity, so a file cannot make it open another. */
#include "common/limits.h"
#include "syntax.h"
#include "value.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

/** Enough for groups and class properties, which take two elements a level, both at their limit. */
enum { MAX_DEPTH = 3 * MAX_NESTING + 8 };

typedef struct reader {
    tiled_text source;
    xmlParserCtxt *parser;
    tiled_node *open[MAX_DEPTH + 1]; /**< The first holds the root. NULL is a cell's <tile>. */
    int depth;
    GError *error;
} reader;

static long line_of(const reader *in) {
    return xmlSAX2GetLineNumber(in->parser) + in->source.skipped_lines;
}

static GString *text_of(tiled_node *node) {
    if (!node->text) node->text = g_string_new(NULL);
    return node->text;
}

static char *full_name(const xmlChar *prefix, const xmlChar *name) {
    return g_strconcat(prefix ? (const char *)prefix : "", prefix && name ? ":" : "", name, NULL);
}

/* libxml2 gives five pointers for each attribute. */
enum { NAME, PREFIX, VALUE = 3, VALUE_END, ATTRIBUTE_SIZE };

/* A node for each cell would take a hundred times the memory. */
static void add_cell(tiled_node *block, const xmlChar **attributes, int count) {
    GString *text = text_of(block);
    g_string_append(text, ",0");
    for (; count > 0; count--, attributes += ATTRIBUTE_SIZE) {
        if (!tiled_parse_word((const char *)attributes[NAME], "gid")) continue;
        g_string_truncate(text, text->len - 1);
        g_string_append_len(text, (const char *)attributes[VALUE],
                            attributes[VALUE_END] - attributes[VALUE]);
    }
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix,
                     const xmlChar *uri G_GNUC_UNUSED, int space_count, const xmlChar **spaces,
                     int count, int defaulted G_GNUC_UNUSED, const xmlChar **attributes) {
    reader *in = context;
    tiled_node *parent = in->open[in->depth];
    if (in->depth == MAX_DEPTH) {
        in->open[0]->line = line_of(in);
        if (!in->error) tiled_too_deep(in->open[0], &in->error);
        xmlStopParser(in->parser);
        return;
    }
    in->open[++in->depth] = NULL;
    if (!parent) return;
    if ((tiled_is(parent, "data") || tiled_is(parent, "chunk")) &&
        tiled_parse_word((const char *)name, "tile")) {
        add_cell(parent, attributes, count);
        return;
    }
    g_autofree char *element = full_name(prefix, name);
    tiled_node *node = in->open[in->depth] = tiled_add(parent, element);
    node->line = line_of(in);
    for (; space_count > 0; space_count--, spaces += 2) {
        g_autofree char *key = full_name((const xmlChar *)"xmlns", spaces[0]);
        tiled_append(node, key, spaces[1] ? (const char *)spaces[1] : "", TILED_TEXT);
    }
    for (; count > 0; count--, attributes += ATTRIBUTE_SIZE) {
        g_autofree char *key = full_name(attributes[PREFIX], attributes[NAME]);
        g_autofree char *value = g_strndup((const char *)attributes[VALUE],
                                           (gsize)(attributes[VALUE_END] - attributes[VALUE]));
        tiled_append(node, key, value, TILED_BY_NAME);
    }
}

static void on_end(void *context, const xmlChar *name G_GNUC_UNUSED,
                   const xmlChar *prefix G_GNUC_UNUSED, const xmlChar *uri G_GNUC_UNUSED) {
    reader *in = context;
    tiled_node *node = in->open[in->depth--];
    if (!node || !node->text) return;
    bool is_prose = !node->children->len && (tiled_is(node, "property") || tiled_is(node, "item") ||
                                             tiled_is(node, "text"));
    if (!is_prose && tiled_parse_word(node->text->str, ""))
        g_string_free(g_steal_pointer(&node->text), true);
}

static void on_text(void *context, const xmlChar *text, int size) {
    reader *in = context;
    if (in->open[in->depth])
        g_string_append_len(text_of(in->open[in->depth]), (const char *)text, size);
}

static void on_comment(void *context, const xmlChar *text) {
    reader *in = context;
    if (in->open[in->depth])
        tiled_add(in->open[in->depth], TILED_COMMENT)->text = g_string_new((const char *)text);
}

static void on_entity(void *context, const xmlChar *name, int type G_GNUC_UNUSED,
                      const xmlChar *public_id G_GNUC_UNUSED,
                      const xmlChar *system_id G_GNUC_UNUSED, xmlChar *content G_GNUC_UNUSED) {
    reader *in = context;
    if (!in->error)
        mistake(&in->error, in->source.path, line_of(in),
                "the XML entity \"%s\" is not allowed; write its text in its place", name);
    xmlStopParser(in->parser);
}

static void on_error(void *context, xmlError *fault) {
    reader *in = context;
    if (in->error || fault->level < XML_ERR_ERROR) return;
    g_autofree char *cause = g_utf8_make_valid(fault->message ? fault->message : "", -1);
    mistake(&in->error, in->source.path, fault->line + in->source.skipped_lines,
            "this is not well-formed XML (%s); correct it, or save it again in Tiled",
            g_strchomp(g_strdelimit(cause, "\n", ' ')));
}

/** Takes the root out of `document`. Comments around it move inside, so that they are kept. */
static tiled_node *take_root(tiled_node *document) {
    guint at = 0;
    while (tiled_is(document->children->pdata[at], TILED_COMMENT)) at++;
    tiled_node *root = g_ptr_array_steal_index(document->children, at);
    TILED_EACH (comment, document) g_ptr_array_add(root->children, tiled_node_copy(comment));
    return root;
}

tiled_node *tiled_xml_read(tiled_text source, GError **error) {
    static gsize started;
    if (g_once_init_enter(&started)) {
        xmlInitParser();
        g_once_init_leave(&started, 1);
    }
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .cdataBlock = on_text,
                             .ignorableWhitespace = on_text,
                             .comment = on_comment,
                             .entityDecl = on_entity,
                             .serror = (xmlStructuredErrorFunc)on_error};
    g_autoptr(tiled_node) document = tiled_node_new("", source.path);
    reader in = {.source = source, .open = {document}};
    in.parser = xmlNewParserCtxt();
    *in.parser->sax = handler;
    in.parser->userData = &in;
    /* NOENT has &amp; and its like replaced in attributes. No other entity gets declared. */
    const int options = XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE;
    xmlSetStructuredErrorFunc(&in, handler.serror); /* for faults of encoding */
    xmlFreeDoc(xmlCtxtReadMemory(in.parser, source.text, (int)source.size, NULL, NULL, options));
    bool well_formed = in.parser->wellFormed;
    xmlSetStructuredErrorFunc(NULL, NULL);

    xmlFreeParserCtxt(in.parser);
    bool has_root = false;
    TILED_EACH (child, document) has_root |= !tiled_is(child, TILED_COMMENT);
    if (!in.error && well_formed && has_root) return take_root(document);
    if (in.error)
        g_propagate_error(error, in.error);
    else
        mistake(error, source.path, 0, "this is not XML; save it again in Tiled");
    return NULL;
}
