#include "packer/unread.h"

#include "common/intern.h"
#include "common/source.h"
#include "packer/code/skim.h"
#include "packer/code/tables.h"

static bool may_name_member(const game_code *code, const asset *level) {
    if (code->units->len == 0) return false;
    const ph_type *members =
        table_build(code->units->pdata[0], text_intern(SKIM_ENUM), code->memory);
    ph_level_data tables = asset_level_tables(level);
    for (uint32_t i = 0; i < tables.header.count.objects; i++) {
        const ph_level_object *object = &tables.objects[i];
        for (uint32_t n = 0; tables.text[object->class_name] && n < object->properties.count; n++) {
            const char *text = tables.text + tables.properties[object->properties.first + n].text;
            /* A name that fits several members sets the value too. */
            int64_t value = -1;
            if (g_ascii_isalpha(*text)) table_enum_value(members, text, &value);
            if (value != -1) return true;
        }
    }
    return false;
}

bool unread_check(const game_code *code, const GPtrArray *assets, GError **error) {
    if (code->origin == CODE_PARSED || code->origin == CODE_REMEMBERED) return true;
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        bool may_be_read = code->found ? code->readings->len > 0 : !FILE_ENDS_IN(next->path, "txt");
        bool needs_code = next->kind == ASSET_DATA
                              ? may_be_read
                              : next->kind == ASSET_LEVEL && may_name_member(code, next);
        if (needs_code)
            return mistake(error, next->path, 0,
                           "how this is packed depends on the game's C, which %s; %s, or get the "
                           "assets.lock that a build of the game has written",
                           code->found ? "was not read" : "is not here",
                           code->found ? "install LLVM" : "add the C");
    }
    return true;
}
