#include "builder/home.h"

#include "common/path.h"
#include "common/system.h"

char *home_tool(GError **error) {
    return system_program(error);
}

char *home_folder(GError **error) {
    g_autofree char *tool = home_tool(error);
    if (!tool) return NULL;
    g_autofree char *bin = path_folder(tool);
    static const char *const places[] = {"../share/phosphor", PHOSPHOR_CHECKOUT};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *home = path_full(places[i], bin);
        g_autofree char *config = path_join(home, "cmake", "PhosphorConfig.cmake");
        if (g_file_test(config, G_FILE_TEST_EXISTS)) return g_steal_pointer(&home);
    }
    mistake(error, tool, 0,
            "the engine is not in ../share/phosphor; install Phosphor whole, or link to the tool "
            "instead of copying it");
    return NULL;
}
