/* For the check against Tiled's own files and programs.
 *
 *     editor_resave MAP    opens and saves it; fails if anything in the file was lost, and gives 3
 *                          if the editor refuses it
 *     editor_resave NEW    makes a level from nothing, with a block in each cell and an object
 *
 * What was lost is judged by libxml2 and jansson alone, and not by the importer.
 */
#include "editor/model/layers.h"
#include "editor/model/objects.h"
#include "editor/model/storage.h"
#include "editor/model/tiles.h"
#include "import/tiled/file.h"

#include <jansson.h>
#include <libxml/parser.h>
#include <stdio.h>

static bool lost(const char *what, const void *name) {
    fprintf(stderr, "lost: %s %s\n", what, (const char *)name);
    return false;
}

static bool same_text(xmlChar *one, xmlChar *other) {
    bool same = one && other && strcmp(g_strstrip((char *)one), g_strstrip((char *)other)) == 0;
    xmlFree(one);
    xmlFree(other);
    return same;
}

/* Cells may be spaced or compressed otherwise. The pictures show whether they are the same. */
static bool xml_is_kept(xmlNode *old, xmlNode *now) {
    if (!now || !xmlStrEqual(old->name, now->name)) return lost("element", old->name);
    for (xmlAttr *each = old->properties; each; each = each->next)
        if (!same_text(xmlGetProp(old, each->name), xmlGetProp(now, each->name)))
            return lost("attribute", each->name);
    bool has_cells =
        xmlStrEqual(old->name, BAD_CAST "data") || xmlStrEqual(old->name, BAD_CAST "chunk");
    if (!has_cells && !xmlFirstElementChild(old) &&
        !same_text(xmlNodeGetContent(old), xmlNodeGetContent(now)))
        return lost("text of", old->name);
    now = xmlFirstElementChild(now);
    for (old = xmlFirstElementChild(old); old;
         old = xmlNextElementSibling(old), now = xmlNextElementSibling(now))
        if (!xml_is_kept(old, now)) return false;
    return true;
}

static bool json_is_kept(const char *name, json_t *old, json_t *now) {
    if (json_is_number(old) && json_is_number(now))
        return json_number_value(old) == json_number_value(now) || lost("number", name);
    if (!now || json_typeof(old) != json_typeof(now) ||
        json_array_size(old) != json_array_size(now))
        return lost("member", name);
    for (size_t i = 0; i < json_array_size(old); i++)
        if (!json_is_kept(name, json_array_get(old, i), json_array_get(now, i))) return false;
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        const char *key = json_object_iter_key(at);
        if (!json_is_kept(key, json_object_iter_value(at), json_object_get(now, key))) return false;
    }
    return !json_is_string(old) || strcmp(name, "data") == 0 || json_equal(old, now) ||
           lost("text", name);
}

static bool resave(document *level, GError **error) {
    if (tiled_is_json(level->path)) {
        json_auto_t *old = json_load_file(level->path, 0, NULL);
        if (!old || !document_save(level, error)) return false;
        json_auto_t *now = json_load_file(level->path, 0, NULL);
        return json_is_kept("map", old, now);
    }
    xmlDoc *old = xmlReadFile(level->path, NULL, XML_PARSE_NONET);
    xmlDoc *now =
        old && document_save(level, error) ? xmlReadFile(level->path, NULL, XML_PARSE_NONET) : NULL;
    bool kept = now && xml_is_kept(xmlDocGetRootElement(old), xmlDocGetRootElement(now));
    xmlFreeDoc(old);
    xmlFreeDoc(now);
    return kept;
}

static bool add_contents(document *level, GError **error) {
    for (int i = 0; i < 8; i++)
        tiles_set(level, LAYER_AT(level, 0)->source.handle, i, 0, (uint32_t)i + 1);
    tiled_node *hero =
        object_add(level, LAYER_AT(level, 1)->source.handle, "hero", "point", (level_point){8, 8});
    property_set(level, hero, "health", "int", "3");
    return document_save(level, error);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    g_autoptr(GError) error = NULL;
    bool exists = g_file_test(argv[1], G_FILE_TEST_EXISTS);
    g_autoptr(document) level =
        exists ? document_open(argv[1], &error)
               : level_create((level_settings){argv[1], NULL, 8, 1, 16}, &error);
    bool done = level && (exists ? resave : add_contents)(level, &error);
    if (error) fprintf(stderr, "%s\n", error->message);
    return done ? 0 : level ? 1 : 3;
}
