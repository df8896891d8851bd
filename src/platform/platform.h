/* All that the engine asks of a machine. A platform owns main() and calls the engine through
 * runtime/engine.h; the engine calls back through these, which stay at 20 or fewer. */
#ifndef PH_PLATFORM_PLATFORM_H
#define PH_PLATFORM_PLATFORM_H

#include <phosphor/log.h>

/* The process */

/** Zeroed memory, or NULL. */
void *ph_platform_allocate(size_t size);

/** Frees what ph_platform_allocate gave. */
void ph_platform_free(void *memory);

/** Writes one line, which has no line end, to the terminal and to the log file if there is one. */
void ph_platform_log(ph_log_level level, const char *line);

/** Puts the machine back as it was found, and ends the program. */
_Noreturn void ph_platform_exit(int status);

/** Microseconds on a clock that never goes back. */
uint64_t ph_platform_time(void);

/* Files */

typedef struct ph_file ph_file;

typedef enum ph_place {
    PH_PLACE_PACK,  /**< The pack inside the executable. It has no name, and is only read. */
    PH_PLACE_PATH,  /**< A path that the user gave. */
    PH_PLACE_SAVES, /**< The game's own folder, once the platform is open. Names are 8.3. */
} ph_place;

/** Opens a file to read, and gives its size. NULL on failure. */
ph_file *ph_platform_file_open(ph_place place, const char *name, uint32_t *size);

/** Starts a file that replaces `name` when it is closed, and not before. NULL on failure. */
ph_file *ph_platform_file_create(ph_place place, const char *name);

/** Reads exactly `size` bytes from `offset`. Each open file may be used by a thread of its own. */
bool ph_platform_file_read(ph_file *file, uint32_t offset, void *to, uint32_t size);

/** Writes at `offset`, which is at most the size so far. A failure shows when the file is closed.
 */
void ph_platform_file_write(ph_file *file, uint32_t offset, const void *from, uint32_t size);

/** Closes a file. False if a created file could not be stored whole; the old one is then intact. */
bool ph_platform_file_close(ph_file *file);

/** Gives a file another name in the same place, replacing any file that has that name. */
bool ph_platform_file_rename(ph_place place, const char *from, const char *to);

typedef enum ph_lock_request { PH_LOCK_RELEASE, PH_LOCK_TRY, PH_LOCK_WAIT } ph_lock_request;

/** Keeps other copies of the game from writing the saves. Only a try gives false, if one of them
 *  has the lock. A wait goes ahead without it after some seconds, since that copy has then hung. */
bool ph_platform_lock_saves(ph_lock_request request);

/** Why the last call here failed, as a phrase such as "No such file or directory". */
const char *ph_platform_error(void);

/* The display and input */

typedef struct ph_platform_setup {
    const char *title;
    const char *folder; /**< The name of the game's own folder for saves and its log. */
    int width, height;
    int scale; /**< Window pixels for each of the game's; 0 to suit the desktop. */
    bool fullscreen;
} ph_platform_setup;

typedef struct ph_platform_frame {
    const uint8_t *pixels; /**< A slot of the palette each, or in full colour 0xAARRGGBB. */
    int width, height, pitch;
    const uint32_t *palette; /**< 256 colours, 0x00RRGGBB; NULL in full colour. */
    uint32_t fade;           /**< In full colour, a pixel that ph_gfx_expand draws over all. */
} ph_platform_frame;

enum {
    PH_MAX_PADS = 4,
    PH_TOUCH_SCREEN = PH_MAX_PADS, /**< The `device` of a finger's events. */
    PH_WHEEL_NOTCH = 120,
};

/** What a gamepad's buttons are called. */
typedef enum ph_pad_style {
    PH_NO_PAD,
    PH_PAD_XBOX,
    PH_PAD_PLAYSTATION,
    PH_PAD_NINTENDO,
    PH_PAD_JOYSTICK, /**< They have numbers. */
    PH_PAD_STYLE_COUNT
} ph_pad_style;

typedef enum ph_event_type {
    PH_EVENT_BUTTON,  /**< `code` is a ph_button, and `x` is 1 for down or 0 for up. */
    PH_EVENT_STICK,   /**< `code` is 0 for left or 1 for right; `x` and `y` reach 32767 each way. */
    PH_EVENT_MOUSE,   /**< `x` and `y` are in the game's pixels. It comes before a click there. */
    PH_EVENT_UNPLUG,  /**< Gamepad `device` has gone. */
    PH_EVENT_BLUR,    /**< The keyboard now goes to another window. */
    PH_EVENT_DISPLAY, /**< Frames wait for `x` refreshes in 1,000 seconds; 0 if they do not wait. */
    PH_EVENT_QUIT,
    PH_EVENT_PLUG,      /**< Gamepad `device` has come, and `code` is its ph_pad_style. */
    PH_EVENT_TRIGGER,   /**< `code` is 0 for left or 1 for right, and `x` runs from 0 to 255. */
    PH_EVENT_WHEEL,     /**< `x` is PH_WHEEL_NOTCH for each notch up. */
    PH_EVENT_TEXT,      /**< `code` is a character that was typed, or '\b'. */
    PH_EVENT_KEY_LABEL, /**< The key `code` has the character `x` in the player's layout. */
    PH_EVENT_TOUCH,     /**< A touch control: `code` is an action, and `x` is as for a button. */
} ph_event_type;

typedef struct ph_event {
    ph_event_type type;
    int device; /**< A gamepad's number from 0, or PH_TOUCH_SCREEN; otherwise 0. */
    int code, x, y;
} ph_event;

/** Each `value` starts out as 0. It is 1 or 0 unless a comment says more. */
typedef enum ph_request_type {
    PH_REQUEST_FULLSCREEN,
    PH_REQUEST_HIDE_CURSOR,
    PH_REQUEST_TYPING,      /**< Send PH_EVENT_TEXT. 2 is for a field, which a tap should open. */
    PH_REQUEST_RIGHT_STICK, /**< Offer one among the touch controls. */
    PH_REQUEST_RUMBLE,      /**< `value` is a strength of up to 65535. */
} ph_request_type;

typedef struct ph_request {
    ph_request_type type;
    int value;
    int device, milliseconds; /**< of a rumble */
} ph_request;

/** Opens the display, input devices and log file. Not called for a headless run. */
bool ph_platform_open(const ph_platform_setup *setup);

/** Shows a frame. It may wait for the display. */
void ph_platform_show(const ph_platform_frame *frame);

/** Does what is asked of the window or a device, if the machine can. */
void ph_platform_request(const ph_request *request);

/** Gives the oldest input event, or false if there is none. */
bool ph_platform_poll(ph_event *event);

/** Writes a frame as a PNG file. */
bool ph_platform_save_picture(const char *path, const ph_platform_frame *frame);

/** A browser gives a page only a few megabytes for its files. */
#ifdef __wasm__
#define PH_IN_A_PAGE 1
#else
#define PH_IN_A_PAGE 0
#endif

/* Sound */

typedef enum ph_chip { PH_CHIP_NONE, PH_CHIP_OPL2, PH_CHIP_OPL3 } ph_chip;

typedef struct ph_audio_device {
    int rate;     /**< Frames in a second, from 4,000 to 384,000; 0 for a card with only a chip. */
    int channels; /**< 1 or 2 */
    ph_chip chip; /**< A real one, which then plays the songs in place of the synthesizer. */
} ph_audio_device;

/** Opens the sound device, without waiting if it is busy. From then on the platform pulls samples,
 *  and drives a real chip, through audio/device.h. */
bool ph_platform_audio_open(ph_audio_device *granted);

/** Writes the register at `address`, from 0 to 0x1ff, of the real chip that was granted. */
void ph_platform_opl_write(uint16_t address, uint8_t value);

#endif
