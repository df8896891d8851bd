/* Plural rules, spreadsheets of translations, and the engine's matching of their patterns. */
#include "fuzz.h"
#include "gfx/language.h"
#include "import/data/text.h"
#include "import/language/catalog.h"
#include "import/language/plural.h"

#include <stdlib.h>
#include <string.h>

void fuzz_seeds(void) {
    static const char *const seeds[] = {
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && !(n%100<10 || n/7+1) ? 1 : 2);",
        "key,de,pt-BR\nGo,Los,Vai\n%s has %3d%%,%2$d%% %1$s,%s%d\nGo has 12%\n%s%s%s;,%s%s%s\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) fuzz_seed(seeds[i], strlen(seeds[i]));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autofree char *text = text_decode("a.csv", bytes, NULL);
    if (!text) return 0;
    g_autoptr(message_catalog) texts = messages_new("en");
    messages_read_spreadsheet(texts, "a.csv", text, NULL);
    messages_add_format(texts, text);
    catalog_language *last = texts->languages->pdata[texts->languages->len - 1];
    plural_forms_of(text, last->header.plural_forms);
    g_autoptr(GBytes) chunk = messages_encode(texts, texts->languages->len - 1);
    ph_language language;
    if (!ph_language_parse(&language, g_bytes_get_data(chunk, NULL),
                           (uint32_t)g_bytes_get_size(chunk)))
        abort();
    if (!g_utf8_validate(ph_translate(&language, text), -1, NULL)) abort();
    return 0;
}
