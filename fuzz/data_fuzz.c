/* Tables, as CSV and as JSON. Whatever is accepted must be read back whole by the engine. */
#include "base/serialize.h"
#include "fuzz.h"
#include "import/data/fill.h"
#include "import/data/text.h"
#include "pack/data_format.h"

#include <phosphor.h>
#include <stdlib.h>

PH_LIST(marks, int8_t, 3);
PH_FIELDS(row, (char, name, 6), (int64_t, hp), (ph_fix, speed), (bool, rare), (ph_vec2, at, 2),
          (uint8_t, grid, 2, 2), (ph_color, tint), (ph_angle, turn), (ph_duration, rest),
          (ph_sprite_id, icon), (marks, marks));
PH_FIELDS(bare, (uint16_t, cells, 3));

void fuzz_seeds(void) {
    static const char *const seeds[] = {
        "Title\nname;hp;speed;at.1;marks;marks;tint\n\"a\"\"b\";1 800;1,5;(1; 2);1;2;#ff8000\n",
        "name,grid,rest,turn,rare,icon,notes\r\nx,1 2|3 4,25%,-1e2,yes,a,\"\n\"\r\n", "1,2,3\n",
        "{\"rows\": {\"a\": {\"hp\": 1, \"at\": [{\"x\": 1.5}, [1, 2]], \"marks\": [1, null]}}}"};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) fuzz_seed(seeds[i], strlen(seeds[i]));
}

static char *any_name(const ph_type *type G_GNUC_UNUSED, const char *text, long line G_GNUC_UNUSED,
                      int64_t *value, void *context G_GNUC_UNUSED) {
    *value = (uint8_t)*text;
    return NULL;
}

static void any_text(const char *text G_GNUC_UNUSED, long line G_GNUC_UNUSED,
                     void *context G_GNUC_UNUSED) {}
static void any_color(uint32_t rgb G_GNUC_UNUSED, long line G_GNUC_UNUSED,
                      void *context G_GNUC_UNUSED) {}

static void convert(const char *path, const char *text, const ph_type *type) {
    g_autoptr(data_table) table = table_read(path, text, type, NULL);
    g_autoptr(GBytes) chunk =
        table ? fill_chunk("", table, &(fill_hooks){any_name, any_text, any_color, NULL}, NULL)
              : NULL;
    if (!chunk) return;
    table_fit(table);
    gsize size = 0;
    const ph_data_header *header = g_bytes_get_data(chunk, &size);
    ph_reader stored = ph_reader_of((const char *)(header + 1) + 1, size - sizeof *header - 1);
    ph_reader description = ph_read_description(&stored);
    for (uint32_t i = 0; i < header->row_count; i++)
        ph_read_data(&stored, description, type, &(row){0});
    if (stored.failed || stored.at != stored.end) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autofree char *text = text_decode("a.csv", bytes, NULL);
    for (int i = 0; text && i < 4; i++)
        convert(i & 1 ? "a.json" : "a.csv", text, i & 2 ? PH_TYPE(bare) : PH_TYPE(row));
    return 0;
}
