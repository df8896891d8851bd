/* Finding out whether anything will draw a Wayland window's title bar, which SDL does not tell. The
 * Wayland library is looked up at run time, so that a game also starts where there is none. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr */
#endif
#include "platform/sdl/title_bar.h"

#include <link.h>
#include <string.h>

enum { GET_REGISTRY = 1 }; /* the number of that request of wl_display */

static int is_libdecor_plugin(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size, (void)unused;
    const char *name = strstr(library->dlpi_name, "/libdecor-");
    return name && !strstr(name, "/libdecor-0.so");
}

static void on_global(void *found, void *registry, uint32_t id, const char *name,
                      uint32_t version) {
    (void)registry, (void)id, (void)version;
    if (strcmp(name, "zxdg_decoration_manager_v1") == 0) *(bool *)found = true;
}

static void on_global_removed(void *found, void *registry, uint32_t id) {
    (void)found, (void)registry, (void)id;
}

static bool compositor_draws_title_bars(void *wayland) {
    void *(*connect)(const char *) = SDL_LoadFunction(wayland, "wl_display_connect");
    void *(*request)(void *, uint32_t, const void *, ...) =
        SDL_LoadFunction(wayland, "wl_proxy_marshal_constructor");
    int (*listen)(void *, void (**)(void), void *) =
        SDL_LoadFunction(wayland, "wl_proxy_add_listener");
    int (*wait_for_replies)(void *) = SDL_LoadFunction(wayland, "wl_display_roundtrip");
    void (*destroy)(void *) = SDL_LoadFunction(wayland, "wl_proxy_destroy");
    void (*disconnect)(void *) = SDL_LoadFunction(wayland, "wl_display_disconnect");

    void *display = connect(NULL);
    if (!display) return false;
    bool found = false;
    void (*listeners[])(void) = {(void (*)(void))on_global, (void (*)(void))on_global_removed};
    void *registry =
        request(display, GET_REGISTRY, SDL_LoadFunction(wayland, "wl_registry_interface"), NULL);
    listen(registry, listeners, &found);
    wait_for_replies(display);
    destroy(registry);
    disconnect(display);
    return found;
}

bool ph_sdl_title_bar_needed(void) {
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0 ||
        dl_iterate_phdr(is_libdecor_plugin, NULL))
        return false;
    void *wayland = SDL_LoadObject("libwayland-client.so.0");
    if (!wayland) return true;
    bool needed = !compositor_draws_title_bars(wayland);
    SDL_UnloadObject(wayland);
    return needed;
}
