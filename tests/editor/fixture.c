#include "editor/fixture.h"

#include "packer/files.h"

char *text_of(const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void fixture_start(void) {
    static const char *const files[] = {"game.ini", "main.c", "assets/hero.png",
                                        "assets/guard.png"};
    g_setenv("XDG_STATE_HOME", sandbox_clear(), true);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(YARD, files[i], NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        assert_true(files_replace(sandbox_path(files[i]), bytes, size, NULL));
    }
}

document *fixture_level(const char *name, int columns, int rows) {
    fixture_start();
    g_autofree char *path = g_build_filename(sandbox_path("assets"), name, NULL);
    document *level = level_create((level_settings){path, NULL, columns, rows, 16}, NULL);
    assert_non_null(level);
    return level;
}

/* Tile N has the terrain at its top, right, bottom and left as the bits of N say; tile 16 + N has
 * the other at its top right, bottom right, bottom left and top left. */
static void write_tileset(void) {
    g_autoptr(GString) text = g_string_new("<tileset name='t' tilewidth='2' tileheight='2' odd='1'>"
                                           "<image source='t.png'/><wangsets>");
    for (int corners = 0; corners < 2; corners++) {
        g_string_append(text, "<wangset name='set'><wangcolor name='moss'/>");
        for (int n = corners; n < 16; n++) {
            g_string_append_printf(text, "<wangtile tileid='%d' wangid='", 16 * corners + n);
            for (int place = 0; place < 8; place++)
                g_string_append_printf(text, "%d%s", place % 2 == corners && n >> place / 2 & 1,
                                       place < 7 ? "," : "'/>");
        }
        g_string_append(text, "</wangset>");
    }
    sandbox_text("assets/t.tsx", g_string_append(text, "</wangsets></tileset>")->str);
    g_string_truncate(text, 0);
    for (int i = 0; i < 16 * 8; i++)
        g_string_append_printf(text, "%c%s", "RGBYCMW"[i % 7], i % 16 == 15 ? "/" : "");
    sandbox_picture("assets/t.png", text->str);
}

char *fixture_rich_level(bool infinite) {
    fixture_start();
    write_tileset();
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='50' height='60' tilewidth='2' tileheight='2' "
        "infinite='%d' mood='calm'><!-- kept --><plugin a='1'><part/></plugin>"
        "<tileset firstgid='1' source='t.tsx'/>"
        "<group name='all' offsetx='3'><imagelayer name='sky' parallaxx='0.5'>"
        "<image source='t.png'/></imagelayer><layer name='bare' width='50' height='60'/></group>"
        "<objectgroup name='actors'><object id='1' type='hero' x='50' y='60'><point/></object>"
        "<object id='2' gid='3' x='30' y='20' width='30' height='30' rotation='30'/>"
        "<object id='3' x='10' y='60'><polygon points='0,0 60,0 60,50'/></object>"
        "<object id='4' type='guard' x='80' y='40'><properties>"
        "<property name='route' type='object' "
        "value='3'/></properties></object></objectgroup></map>",
        infinite);
    return g_strdup(sandbox_text("assets/rich.tmx", text));
}

char *unsaved_text(const document *level) {
    g_autoptr(GHashTable) unsaved = storage_unsaved(level);
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(unsaved), (GCompareFunc)strcmp);
    GString *all = g_string_new(NULL);
    for (const GList *path = paths; path; path = path->next) {
        GBytes *bytes = g_hash_table_lookup(unsaved, path->data);
        g_string_append_len(all, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    }
    return g_string_free(all, false);
}

void assert_cells(document *level, const tiled_node *layer, const char *rows) {
    g_autoptr(GString) found = g_string_new(NULL);
    ph_point cell = {0, 0};
    for (const char *at = rows; *at; at++) {
        uint32_t gid = tiles_get(level, layer, cell.x++, cell.y) & ~CELL_FLAGS;
        g_string_append_c(found,
                          *at == '/' ? '/' : ".123456789abcdefghijklmnopqrstuvwxyz"[gid % 36]);
        if (*at == '/') cell = (ph_point){0, cell.y + 1};
    }
    assert_string_equal(found->str, rows);
}
