#include "import/tiled/cells.h"
#include "import/tiled/file.h"
#include "import/tiled/value.h"
#include "sandbox.h"

#include <jansson.h>

static tiled_node *parsed(const char *name, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    tiled_node *root = tiled_parse(bytes, name, &error);
    assert_string_equal(error ? error->message : "", "");
    return root;
}

static char *printed(const tiled_node *root, bool json) {
    g_autoptr(GBytes) bytes = tiled_print(root, json);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_same_json(const char *text, const char *wanted) {
    json_auto_t *a = json_loads(text, 0, NULL), *b = json_loads(wanted, 0, NULL);
    assert_non_null(b);
    if (!json_equal(a, b)) assert_string_equal(text, wanted);
}

/** JSON, from text with ' for each quotation mark. */
static char *quoted(const char *text) {
    return g_strdelimit(g_strdup(text), "'", '"');
}

static const char *const full_xml =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<map xmlns:my='urn:my' orientation='orthogonal' width='2' height='2' my:mood='a&#10;&amp;b'>\n"
    " <!-- keep me -->\n"
    " <properties>\n"
    "  <property name='story'>one &lt; two\n  three </property>\n"
    " </properties>\n"
    " <my:future x='not a number'>\n"
    "  <deeper>caf\xc3\xa9</deeper>\n"
    " </my:future>\n"
    " <layer name='csv' width='2' height='2'>\n"
    "  <data encoding='csv'>\n1,0,\n4294967295,2\n</data>\n"
    " </layer>\n"
    " <group name='g'>\n"
    "  <layer width='2' height='1'>\n"
    "   <data>\n    <tile gid='7'/>\n    <tile/>\n   </data>\n"
    "  </layer>\n"
    "  <layer width='2' height='1'>\n"
    "   <data encoding='base64'>\n    AQAAAAIAAIA=\n   </data>\n"
    "  </layer>\n"
    " </group>\n"
    "</map>\n";

TEST(xml_is_saved_as_it_was_read_with_all_that_is_not_understood) {
    g_autofree char *text = quoted(full_xml);
    g_autoptr(tiled_node) map = parsed("a.tmx", text);
    g_autoptr(tiled_node) copy = tiled_node_copy(map);
    g_autofree char *saved = printed(copy, false);
    assert_string_equal(saved, text);
}

static const char *const full_json =
    "{'type':'map','version':1.4,'infinite':true,'future':[1,{'a':null}],'big':9007199254740993,"
    "'editorsettings':{'export':{'target':'.'}},"
    "'properties':[{'name':'p','type':'class','value':{'on':true,'in':{'f':0.1,'n':2},'e':{}}},"
    " {'name':'l','type':'list','value':[{'type':'int','value':3}]},"
    " {'name':'none','type':'list','value':[]},{'name':'s','type':'string','value':'12'}],"
    "'tilesets':[{'firstgid':1,'source':'a.tsx'},{'firstgid':9,'image':'i.png','imagewidth':4,"
    " 'transparentcolor':'#ff00ff','tileoffset':{'x':1,'y':-1},'terrains':[{'name':'t','tile':0}],"
    " 'wangsets':[{'type':'corner','colors':[{'name':'c'}],'wangtiles':[{'wangid':[0,1,0,2]}]}],"
    " 'tiles':[{'id':0,'terrain':[0,-1,0,0],'animation':[{'tileid':1,'duration':50}],"
    "  'objectgroup':{'type':'objectgroup','opacity':1,'visible':true,'objects':[]}}]}],"
    "'layers':[{'type':'group','opacity':0.57,'visible':false,'layers':["
    " {'type':'tilelayer','opacity':1,'visible':true,'startx':-16,"
    "  'chunks':[{'x':-2,'y':0,'width':2,'height':1,'data':[3221225473,0]}]},"
    " {'type':'hologram','depth':3},"
    " {'type':'imagelayer','opacity':1,'visible':true,'image':''},"
    " {'type':'objectgroup','opacity':1,'visible':true,'objects':[{'id':1,'ellipse':true},"
    "  {'id':2,'point':false,'polygon':[{'x':0,'y':0.30000000000000004}],'properties':[]},"
    "  {'id':3,'text':{'text':'hi\\n','wrap':true}}]}]}]}";

TEST(json_is_saved_as_it_was_read_with_all_that_is_not_understood) {
    g_autofree char *text = quoted(full_json);
    g_autoptr(tiled_node) map = parsed("a.tmj", text);
    g_autofree char *saved = printed(map, true);
    assert_same_json(saved, text);
}

TEST(each_spelling_can_be_saved_as_the_other) {
    g_autofree char *xml =
        quoted("<?xml version='1.0' encoding='UTF-8'?>\n<map width='2' infinite='0'>\n"
               " <tileset firstgid='1'>\n  <image source='i.png' trans='#ff00ff'/>\n </tileset>\n"
               " <layer width='2' height='1' opacity='1' visible='1'>\n"
               "  <data encoding='csv'>\n1,2\n</data>\n </layer>\n"
               " <objectgroup opacity='0.5' visible='0'>\n  <object type='coin'>\n   <properties>\n"
               "    <property name='n' type='bool' value='true'/>\n   </properties>\n"
               "   <polyline points='0,0 1.5,-2'/>\n  </object>\n </objectgroup>\n</map>\n");
    g_autofree char *json =
        quoted("{'type':'map','width':2,'infinite':false,"
               "'tilesets':[{'firstgid':1,'image':'i.png','transparentcolor':'#ff00ff'}],'layers':["
               "{'type':'tilelayer','width':2,'height':1,'opacity':1,'visible':true,'data':[1,2]},"
               "{'type':'objectgroup','opacity':0.5,'visible':false,'objects':[{'type':'coin',"
               "'properties':[{'name':'n','type':'bool','value':true}],"
               "'polyline':[{'x':0,'y':0},{'x':1.5,'y':-2}]}]}]}");
    g_autoptr(tiled_node) from_xml = parsed("a.tmx", xml), from_json = parsed("a.json", json);
    g_autofree char *as_json = printed(from_xml, true), *as_xml = printed(from_json, false);
    assert_same_json(as_json, json);
    assert_string_equal(as_xml, xml);
}

TEST(json_from_before_1_2_has_its_properties_and_tiles) {
    g_autofree char *text =
        quoted("{'tilewidth':2,'properties':{'n':'3'},'propertytypes':{'n':'int'},"
               "'tiles':{'4':{'type':'ice'}},'tileproperties':{'4':{'slip':true}}}");
    g_autoptr(tiled_node) tileset = parsed("a.json", text);
    assert_true(
        tiled_says(tiled_child(tiled_child(tileset, "properties"), "property"), "type", "int"));
    const tiled_node *tile = tiled_child(tileset, "tile");
    assert_int_equal(tiled_int(tile, "id", 0), 4);
    assert_string_equal(tiled_class(tile), "ice");
    assert_string_equal(
        tiled_property_value(tiled_child(tiled_child(tile, "properties"), "property")), "true");
}

/* The compressed ones were made by Python's zlib and gzip, and by the zstd program. */
static const char *const encodings[] = {
    "<data encoding='csv'> 1,\r\n2147483650 </data>",
    "<data><tile gid='1'/><tile gid='2147483650'/></data>",
    "<data encoding='base64'>\n AQAAAAIAAIA=\n</data>",
    "<data encoding='base64' compression='zlib'>eJxjZGBgYGJgaAAAAJgAhA==</data>",
    "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgYmBoAABclDnuCAAAAA==</data>",
    "<data encoding='base64' compression='zstd'>KLUv/QRYQQAAAQAAAAIAAIBw2QS2</data>",
};

TEST(every_encoding_gives_the_same_cells_and_keeps_a_change_in_both_spellings) {
    for (int i = 0; i < 2 * PH_COUNT(encodings); i++) {
        g_autofree char *text = g_strdup_printf(
            MAP(2, 1, "", "<layer width='2' height='1'>%s</layer>"), encodings[i / 2]);
        g_autoptr(tiled_node) map = parsed("a.tmx", text);
        tiled_node *layer = tiled_child(map, "layer");
        assert_int_equal(tiled_child(layer, "data")->cells[0], 1);
        tiled_child(layer, "data")->cells[0] = 9;
        const char *path = sandbox_path(i % 2 ? "b.tmj" : "b.tmx");
        assert_true(tiled_write(map, path, NULL));
        g_autoptr(tiled_node) again = tiled_read(path, NULL);
        const tiled_node *saved = tiled_child(again, "layer");
        assert_int_equal(tiled_child(saved, "data")->cells[0], 9);
        assert_int_equal(tiled_child(saved, "data")->cells[1], CELL_FLIP_X | 2);
        assert_string_equal(tiled_get(tiled_child(saved, "data"), "compression", ""),
                            tiled_get(tiled_child(layer, "data"), "compression", ""));
    }
}

TEST(a_save_that_fails_names_the_file) {
    g_autoptr(tiled_node) map = tiled_node_new("map", "a.tmx");
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_strconcat(sandbox_text("plain", ""), "/a.tmx", NULL);
    assert_false(tiled_write(map, path, &error));
    assert_contains(error->message, "plain/a.tmx: ");
}
