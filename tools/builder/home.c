#include "builder/home.h"

char *home_tool(GError **error) {
    return g_file_read_link("/proc/self/exe", error);
}

char *home_folder(GError **error) {
    g_autofree char *tool = home_tool(error);
    if (!tool) return NULL;
    g_autofree char *bin = g_path_get_dirname(tool);
    static const char *const places[] = {"../share/phosphor", PHOSPHOR_CHECKOUT};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *home = g_canonicalize_filename(places[i], bin);
        g_autofree char *config = g_build_filename(home, "cmake", "PhosphorConfig.cmake", NULL);
        if (g_file_test(config, G_FILE_TEST_EXISTS)) return g_steal_pointer(&home);
    }
    mistake(error, tool, 0,
            "the engine is not in ../share/phosphor; install Phosphor whole, or link to the tool "
            "instead of copying it");
    return NULL;
}
