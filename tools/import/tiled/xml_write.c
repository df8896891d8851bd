/* Lays XML out as Tiled does, so that saving in either editor changes few lines. */
#include "cells.h"
#include "syntax.h"

static void print_escaped(GString *out, const char *text, bool in_attribute) {
    for (; *text; text++) {
        uint8_t byte = (uint8_t)*text;
        if (byte == '&' || byte == '<' || byte == '>' || byte == '"')
            g_string_append(out, byte == '&'   ? "&amp;"
                                 : byte == '<' ? "&lt;"
                                 : byte == '>' ? "&gt;"
                                               : "&quot;");
        else if (byte == '\r' || (in_attribute && (byte == '\n' || byte == '\t')))
            g_string_append_printf(out, "&#%d;", byte);
        else if (byte < ' ' && byte != '\n' && byte != '\t')
            g_string_append(out, "\xef\xbf\xbd"); /* XML cannot hold control characters */
        else
            g_string_append_c(out, *text);
    }
}

static void start_line(GString *out, int depth) {
    g_string_append_printf(out, "\n%*s", depth, "");
}

static void print_gid(GString *out, uint32_t gid) {
    if (gid >= 10) print_gid(out, gid / 10);
    g_string_append_c(out, (char)('0' + gid % 10));
}

static void print_cells(GString *out, const tiled_node *block, const tiled_node *parent,
                        int depth) {
    const tiled_node *data = tiled_is(block, "chunk") ? parent : block;
    if (tiled_says(data, "encoding", "csv")) {
        size_t width = (size_t)MAX(tiled_int(block == data ? parent : block, "width", 1), 1);
        for (size_t i = 0; i < block->cell_count; i++) {
            if (i) g_string_append_c(out, ',');
            if (i % width == 0) g_string_append_c(out, '\n');
            print_gid(out, block->cells[i]);
        }
        start_line(out, 0);
        return;
    }
    if (tiled_says(data, "encoding", "base64")) {
        g_autofree char *text = tiled_cells_base64(data, block);
        start_line(out, depth + 1);
        g_string_append(out, text);
    } else {
        for (size_t i = 0; i < block->cell_count; i++) {
            start_line(out, depth + 1);
            if (block->cells[i])
                g_string_append_printf(out, "<tile gid=\"%u\"/>", block->cells[i]);
            else
                g_string_append(out, "<tile/>");
        }
    }
    start_line(out, depth);
}

static void print_node(GString *out, const tiled_node *node, const tiled_node *parent, int depth) {
    start_line(out, depth);
    if (tiled_is(node, TILED_COMMENT)) {
        g_string_append_printf(out, "<!--%s-->", node->text ? node->text->str : "");
        return;
    }
    g_string_append_printf(out, "<%s", node->name);
    ARRAY_EACH (const tiled_attribute, attribute, node->attributes) {
        g_string_append_printf(out, " %s=\"", attribute->name);
        print_escaped(out, attribute->value, true);
        g_string_append_c(out, '"');
    }
    if (!node->children->len && !node->text && !node->cells) {
        g_string_append(out, "/>");
        return;
    }
    g_string_append_c(out, '>');
    if (node->cells) print_cells(out, node, parent, depth);
    if (node->text) {
        g_autofree char *text = g_strdup(node->text->str);
        print_escaped(out, node->children->len ? g_strchomp(text) : text, false);
    }
    TILED_EACH (child, node) print_node(out, child, node, depth + 1);
    if (node->children->len) start_line(out, depth);
    g_string_append_printf(out, "</%s>", node->name);
}

void tiled_xml_print(const tiled_node *root, GString *out) {
    g_string_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    print_node(out, root, NULL, 0);
    start_line(out, 0);
}
