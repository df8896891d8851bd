/* What the parts of the DOS platform share. */
#ifndef PH_PLATFORM_DOS_H
#define PH_PLATFORM_DOS_H

#include "input/event_queue.h"
#include "platform/bare/bare.h"
#include "platform/platform.h"

/* machine.c: real mode, interrupts and memory */

enum { DOS_BUFFER_SIZE = 16384, DOS_PAGE_SIZE = 4096, DOS_PATH_SIZE = 128, DOS_CARRY = 1 };

typedef struct dos_registers {
    uint16_t ax, bx, cx, dx, di, flags;
} dos_registers;

/** Lives in stub.asm. Real-mode calls have DS and ES at the stub's segment. */
typedef struct dos_stub {
    dos_registers registers;
    uint16_t buffer, thunks; /**< Offsets in that segment. */
    uint16_t prefix;         /**< The segment of the program segment prefix. */
    uint16_t program;        /**< The handle of the program's file. */
    uint32_t base, size;     /**< The image's block, in linear memory. */
    uint32_t linear;         /**< The stub's address. */
    uint32_t pack_offset, pack_size;
    uint32_t page_table; /**< The address of the VCPI server's, or 0 if there is no paging. */
    uint16_t path;       /**< The program's, as an offset in the environment. */
} dos_stub;

extern dos_stub *dos;

/** Calls a real-mode interrupt. Not for an IRQ's handler. */
dos_registers dos_call(int number, dos_registers registers);
#define DOS_CALL(number, ...) dos_call(number, (dos_registers){__VA_ARGS__})

/** A pointer to an address in the first megabyte. */
void *dos_low(uint32_t address);

/** Where an address in the first megabyte really is, which a memory manager may have changed. */
uint32_t dos_physical(uint32_t address);

/** Takes `size` bytes in the first megabyte, as low as it can, and gives their address, or 0. */
uint32_t dos_low_allocate(uint32_t size);

/** Has `handler` called with interrupts off. It gives true to pass the IRQ on to its old handler.
 */
void dos_irq_claim(int irq, bool (*handler)(void));

/** Gives back the IRQs and memory, and returns to DOS. */
_Noreturn void dos_exit(int status);

static inline void dos_out(int port, int value) {
    __asm__ volatile("outb %b0, %w1" : : "a"(value), "Nd"(port) : "memory");
}

static inline uint8_t dos_in(int port) {
    uint8_t value = 0;
    __asm__ volatile("inb %w1, %0" : "=a"(value) : "Nd"(port) : "memory");
    return value;
}

/** Disables interrupts, and gives the flags to pass to dos_interrupts_restore. */
static inline uint32_t dos_interrupts_disable(void) {
    uint32_t flags = 0;
    __asm__ volatile("pushfl; popl %0; cli" : "=r"(flags) : : "memory");
    return flags;
}

static inline void dos_interrupts_restore(uint32_t flags) {
    __asm__ volatile("pushl %0; popfl" : : "r"(flags) : "memory", "cc");
}

/* main.c */

_Noreturn void dos_main(void);
_Noreturn void dos_crash(int exception, uint32_t address);

/** An environment variable, or "". */
const char *dos_variable(const char *name);

/* clock.c */

void dos_clock_start(void);

/** The low half of ph_platform_time, for short spans. */
uint32_t dos_now(void);

void dos_wait(uint32_t microseconds);

/** Has `listener` called from the timer's interrupt, 140 times a second. NULL for none. */
void dos_clock_listen(void (*listener)(int32_t microseconds));

/* file.c and log.c */

/** Sets what ph_platform_error gives, and returns false. */
bool dos_failed(const char *reason);

/** Makes the folder of PH_PLACE_SAVES and the one for the log, and gives the latter; or NULL. */
const char *dos_saves_open(const char *program_path, const char *game_folder);

/** Creates or empties a file, and gives its handle, or -1. */
int dos_handle_create(const char *path);
bool dos_handle_write(int handle, const void *from, uint32_t size);

/** Deletes the files that were created and never closed. */
void dos_files_discard(void);

/** From now on lines go to a file in `folder`, if not NULL, and wait for dos_log_flush. */
void dos_log_defer(const char *folder);
void dos_log_flush(void);

/** Writes a line to the log file alone. */
void dos_log_note(const char *format, ...) PH_PRINTF(1, 2);

/* video.c */

/** Mode 13h, in refreshes in 1,000 seconds and in microseconds. */
enum { DOS_REFRESH_RATE = 70086, DOS_REFRESH_TIME = 1000000000 / DOS_REFRESH_RATE };

bool dos_video_open(int width, int height);
void dos_video_close(void);

/** The screen's pixel at which the game's picture starts. */
extern int dos_video_left, dos_video_top;

/* keyboard.c, typing.c, mouse.c and joystick.c */

void dos_keyboard_start(void);
void dos_keyboard_stop(void);

/** Sets whether the BIOS, and any driver for the player's layout, also sees the keys. */
void dos_keyboard_share(bool shared);

void dos_typing_set(bool wanted);

/** True once Ctrl+Break, Alt+F4 or Ctrl+Alt+Delete has been pressed. */
bool dos_keyboard_wants_to_quit(void);

bool dos_mouse_open(void);
void dos_mouse_hide(bool hidden);

/** Gives the mouse's place in the game's pixels. True if it has moved lately, and so needs a
 * pointer. */
bool dos_mouse_pointer(int *x, int *y);

bool dos_joystick_open(void);

/** Each of these queues what has changed since the last frame. */
void dos_keyboard_read(void);
void dos_typing_read(void);
void dos_mouse_read(void);
void dos_joystick_read(void);

/* sound.c, adlib.c and blaster.c */

/** Mixes the samples that cannot wait for the next frame. */
void dos_sound_feed(void);

/** Reads and mixes ahead for up to `spare` microseconds, so that a heavy frame need do neither. */
void dos_sound_work_ahead(uint32_t spare);

void dos_sound_close(void);

ph_chip dos_adlib_open(void);
void dos_adlib_close(void);
extern const char *const dos_chip_names[PH_CHIP_OPL3 + 1];

/** Starts playing silence, and gives the rate; 0 if there is no card. */
int dos_blaster_open(void);
void dos_blaster_close(void);

/** For the timer: silences what has been played, so that a stalled game does not stutter. */
void dos_blaster_update_position(void);

/** Mixes one block if less than `milliseconds` of samples are waiting to be played. */
bool dos_blaster_mix(int milliseconds);

#endif
