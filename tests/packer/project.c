#include "project.h"

#include "packer/files.h"

#include <glib/gstdio.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

char *tool_output, *tool_errors;
static char *folder;

__attribute__((destructor)) static void project_end(void) {
    if (folder && g_chdir("/") == 0) files_remove_tree(folder);
    g_clear_pointer(&folder, g_free);
}

void project_start(void) {
    project_end();
    folder = g_dir_make_tmp("phosphor test XXXXXX", NULL);
    assert_int_equal(g_chdir(folder), 0);
    assert_int_equal(g_mkdir("assets", 0777), 0);
}

static void make_folder_of(const char *path) {
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0777), 0);
}

void put_bytes(const char *path, const void *bytes, size_t size) {
    make_folder_of(path);
    g_remove(path);
    assert_true(
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

void put_text(const char *path, const char *text) {
    put_bytes(path, text, strlen(text));
}

void put_picture(const char *path, int width, int height, uint32_t (*color)(int n, int seed),
                 int seed) {
    make_folder_of(path);
    uint32_t *pixels = g_new(uint32_t, (size_t)(width * height));
    for (int n = 0; n < width * height; n++) pixels[n] = color(n, seed);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_BGRA};
    bool written = png_image_write_to_file(&image, path, false, pixels, 0, NULL);
    g_free(pixels);
    assert_true(written);
}

uint32_t distinct_color(int n, int seed) {
    /* An odd factor shuffles 16 bits without repeating. */
    uint32_t mixed = (uint32_t)(n + seed) * 40503U & 0xffff;
    return 0xff000000U | mixed << 8 | (mixed * 7 & 0xf0) | 5;
}

uint32_t plain_color(int n, int seed) {
    (void)n;
    return (uint32_t)seed;
}

void put_map(const char *path, const char *tiles, int count, const char *more) {
    g_autoptr(GString) cells = g_string_new("1");
    for (int i = 2; i <= count; i++) g_string_append_printf(cells, ",%d", i);
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='%d' height='1' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='%s'/>"
        "</tileset>\n"
        "<layer name='l' width='%d' height='1'><data encoding='csv'>%s</data></layer>\n%s</map>\n",
        count, tiles, count, cells->str, more);
    put_text(path, text);
}

const packed_game *pack(void) {
    static packed_game *last;
    g_clear_pointer(&last, packed_game_free);
    last = packer_run(&(packer_request){.folder = ".", .cache = "build/cache"});
    return last;
}

const char *joined(const GPtrArray *lines) {
    static GString *text;
    text = text ? g_string_truncate(text, 0) : g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)lines->pdata[i]);
    return text->str;
}

const void *chunk_of(const packed_game *game, const char *spelling, uint32_t part) {
    assert_string_equal(joined(game->mistakes), "");
    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    ph_pack opened;
    assert_true(ph_pack_open(&opened, NULL, NULL));
    const ph_chunk *chunk = ph_pack_find(&opened, ph_id_of(spelling), part);
    const void *bytes = chunk ? ph_pack_load(&opened, chunk, NULL) : NULL;
    ph_pack_close(&opened);
    return bytes;
}

int tool(const char *arguments) {
    g_autofree char *program = g_shell_quote(PHOSPHOR_TOOL);
    g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
    g_free(tool_output);
    g_free(tool_errors);
    int status = 0;
    assert_true(g_spawn_command_line_sync(line, &tool_output, &tool_errors, &status, NULL));
    assert_true(WIFEXITED(status));
    /* Whether progress shows depends on how busy the machine is. */
    while (g_str_has_prefix(tool_errors, "packing")) {
        const char *rest = tool_errors + strcspn(tool_errors, "\n") + 1;
        memmove(tool_errors, rest, strlen(rest) + 1);
    }
    return WEXITSTATUS(status);
}
