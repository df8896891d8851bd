#include "import/samples.h"
#include "level/model/tiles.h"
#include "sandbox.h"

TEST(an_aseprite_file_is_a_tilesets_picture) {
    sandbox_clear();
    g_autoptr(GBytes) file = sample_tilemap(1);
    assert_true(g_file_set_contents(sandbox_path("t.aseprite"), g_bytes_get_data(file, NULL),
                                    (gssize)g_bytes_get_size(file), NULL));
    const char *map = MAP(1, 1, "",
                          "<tileset firstgid='1' tilewidth='1' tileheight='1'>"
                          "<image source='t.aseprite'/></tileset>");
    g_autoptr(level_model) model = level_read(sandbox_text("a.tmx", map), NULL);
    g_autoptr(rgba_picture) third = level_tile_picture(level_tile_of(model, 3), NULL);
    assert_int_equal(third->pixels[0].r, 'c');
}
