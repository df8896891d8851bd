/* What the files of the SDL platform share. */
#ifndef PH_PLATFORM_SDL_H
#define PH_PLATFORM_SDL_H

#include "platform/hosted/hosted.h"

/* Reading that header would take most of the time that each of these files takes to compile. */
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>
#include <phosphor/draw.h>

typedef struct ph_sdl_display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    ph_point size; /**< of the game */
} ph_sdl_display;

/** A reload opens the platform again, and goes on in the same window and log. */
extern ph_sdl_display ph_sdl_shown;

/** Closes the sound device, and stops looking for one. */
void ph_sdl_audio_close(void);

/** Makes the texture that frames go through, in place of any before. */
bool ph_sdl_texture_open(void);

/** Connects to Wayland, X11 or the console. False, with an error logged, if it cannot. */
bool ph_sdl_video_start(void);

/** Opens the window. False, with an error logged, if there is no display. */
bool ph_sdl_window_open(const ph_platform_setup *setup);

void ph_sdl_window_set_fullscreen(bool fullscreen);

/** Queues what each key has on it in the player's layout. */
void ph_sdl_report_layout(void);

/** Queues what one of the SDL_CONTROLLER events says. */
void ph_sdl_pad_translate(const SDL_Event *from);

void ph_sdl_pad_rumble(const ph_request *request);

/** The game's pixel under a point of the window. */
ph_point ph_sdl_window_pixel(int x, int y);

/** What PH_EVENT_DISPLAY should say of the display that the window is on. */
int ph_sdl_window_rate(void);

#endif
