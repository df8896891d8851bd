#include "platform/web/web.h"
#include "save/save.h"

void ph_web_flush_saves(void) {
    ph_saves_flush();
}

bool ph_web_export_saves(const char *game, const char *path) {
    return ph_saves_export(game, path);
}

const char *ph_web_import_saves(const char *game, const char *path) {
    return ph_saves_import(game, path);
}
