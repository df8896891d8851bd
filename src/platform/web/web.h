/* Where the program meets its JavaScript host. The host supplies what imports.txt lists, which
 * includes most of platform.h, and calls what is exported here; host/program.js has the same list.
 */
#ifndef PH_PLATFORM_WEB_H
#define PH_PLATFORM_WEB_H

#include "audio/command.h"
#include "platform/platform.h"

#include <phosphor/input.h>

#define PH_EXPORT(name) __attribute__((export_name(#name)))

/* The host's */

/** Makes the canvas and starts listening to input. `folder` names the game's saves. */
void ph_host_open(const char *title, const char *folder, int width, int height);

/** Shows a frame of red, green, blue and alpha bytes. */
void ph_host_show(const uint32_t *pixels);

/** Gives the oldest event as its type, device, code, x and y. False if there is none. */
bool ph_host_poll(int32_t fields[5]);

/** Gives the sample rate, or 0 if the browser has no sound. */
int ph_host_audio_open(void);

/* For the page's instance */

/** Zeroed memory for the host to write arguments into. */
PH_EXPORT(allocate) void *ph_web_allocate(size_t size);

/** The PH_WEB_ERROR_SIZE bytes where the host writes what ph_platform_error gives. */
PH_EXPORT(errorText) char *ph_web_error_text(void);
enum { PH_WEB_ERROR_SIZE = 128 };

/** As ph_engine_start. */
PH_EXPORT(start) int ph_web_start(int argc, char *const *argv);

/** As ph_engine_step: gives the time to wake, or -1 when the run has ended. */
PH_EXPORT(step) int64_t ph_web_step(void);

/** As ph_engine_stop. */
PH_EXPORT(stop) int ph_web_stop(void);

/** As ph_fail. After a trap, it finishes the saves and the recording. */
PH_EXPORT(fail) void ph_web_fail(const char *message);

/** As ph_saves_flush, ph_saves_export and ph_saves_import. */
PH_EXPORT(flushSaves) void ph_web_flush_saves(void);
PH_EXPORT(exportSaves) bool ph_web_export_saves(const char *game, const char *path);
PH_EXPORT(importSaves) const char *ph_web_import_saves(const char *game, const char *path);

/** Tells the options that the browser has entered or left fullscreen. */
PH_EXPORT(noteFullscreen) void ph_web_note_fullscreen(bool fullscreen);

/** As ph_options_omit_fullscreen. */
PH_EXPORT(omitFullscreen) void ph_web_omit_fullscreen(void);

/** Whether any action is bound to `button`. */
PH_EXPORT(isBound) bool ph_web_is_bound(ph_button button);

/** The actions that need a touch control now, as PH_HOLD bits. Call it after each step. */
PH_EXPORT(wantedActions) uint32_t ph_web_wanted_actions(void);

/** What a touch control for `action` says. */
PH_EXPORT(actionLabel) const char *ph_web_action_label(ph_action action);

/** All the actions that the touch control for `action` presses, as PH_HOLD bits. */
PH_EXPORT(touchActions) uint32_t ph_web_touch_actions(ph_action action);

/** The oldest command for the mixer, or NULL. */
PH_EXPORT(takeCommand) const ph_audio_command *ph_web_take_command(void);

/* For the mixer's instance */

/** Loads the sounds. Gives where to write each command, or NULL if the pack is damaged. */
PH_EXPORT(mixerStart) ph_audio_command *ph_web_mixer_start(void);

/** Obeys the command that has been written. */
PH_EXPORT(mixerSend) void ph_web_mixer_send(void);

/** Makes PH_WEB_MIXER_FRAMES interleaved stereo frames. */
PH_EXPORT(mixerRender) const int16_t *ph_web_mixer_render(void);
enum { PH_WEB_MIXER_FRAMES = 128 };

#endif
