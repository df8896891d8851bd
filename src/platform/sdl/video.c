/* Choosing between Wayland, X11 and the console. SDL opens their libraries at run time, and does
 * not say which one it missed. */
#include "platform/sdl/sdl.h"

static const char *const wayland_libraries[] = {"libwayland-client.so.0",
                                                "libwayland-cursor.so.0",
                                                "libwayland-egl.so.1",
                                                "libxkbcommon.so.0",
                                                "libEGL.so.1",
                                                NULL};
static const char *const x11_libraries[] = {"libX11.so.6", "libXext.so.6", NULL};

/* NULL if the system has them all. */
static const char *first_missing(const char *const *libraries) {
    for (void *library; *libraries && (library = SDL_LoadObject(*libraries)); libraries++)
        SDL_UnloadObject(library);
    return *libraries;
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value;
}

bool ph_sdl_video_start(void) {
    bool on_wayland = is_set("WAYLAND_DISPLAY"), on_x11 = is_set("DISPLAY");
    const char *missing = on_wayland ? first_missing(wayland_libraries) : NULL;
    /* Left to itself, SDL settles for a driver that shows nothing. The variable overrides this. */
    SDL_SetHint("SDL_VIDEODRIVER", !on_wayland ? "x11,KMSDRM" : missing ? "x11" : "wayland,x11");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) return true;

    char cause[200];
    ph_format(cause, sizeof cause, "%s",
              on_wayland || on_x11 ? SDL_GetError() : "neither DISPLAY nor WAYLAND_DISPLAY is set");
    if (on_x11 && !missing) missing = first_missing(x11_libraries);
    if (missing)
        ph_log(PH_LOG_ERROR,
               "there is no display, since this system lacks %s; install the package that has it, "
               "or run the game with --headless",
               missing);
    else
        ph_log(PH_LOG_ERROR,
               "there is no display (%s); run the game on a desktop, or with --headless", cause);
    return false;
}
