/* What the files of the Windows platform share. Its manifest makes Windows' narrow strings UTF-8.
 */
#ifndef PH_PLATFORM_WIN32_H
#define PH_PLATFORM_WIN32_H

#include "input/event_queue.h"
#include "platform/hosted/hosted.h"

#include <phosphor/draw.h>
#include <windows.h>

/** Opens the window, or fits the open one to `setup`. False, with an error logged, if it cannot. */
bool ph_win32_window_open(const ph_platform_setup *setup);

/** Does what its close button does. Any thread may call it. */
void ph_win32_window_close(void);

void ph_win32_window_set_fullscreen(bool fullscreen);

/** The title bar and the borders keep their cursors. */
void ph_win32_window_hide_cursor(bool hidden);

/** The game's pixel under a point of the window. */
ph_point ph_win32_window_pixel(ph_point point);

/** Queues what a message says of the keyboard or mouse. False if Windows should handle it too. */
bool ph_win32_take_input(HWND window, UINT message, WPARAM wparam, LPARAM lparam);

/** Queues what each key has on it in the player's layout. */
void ph_win32_report_layout(void);

/** Starts a rumble, which ph_win32_poll_pads ends. */
void ph_win32_pad_rumble(const ph_request *request);

/** Queues what has changed on each gamepad. */
void ph_win32_poll_pads(void);

/** Ends any rumble, which would otherwise outlast the program. */
void ph_win32_pads_close(void);

/** Stops the thread that feeds the sound device. */
void ph_win32_audio_close(void);

#endif
