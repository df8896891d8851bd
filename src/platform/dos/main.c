/* The command line, the main loop, and every way out of the program. */
#include "platform/dos/dos.h"

#include "runtime/engine.h"
#include "ui/options.h"

enum { ENVIRONMENT = 0x2c, COMMAND_TAIL = 0x80, TAIL_SIZE = 128, EXIT_CRASH = 3 };
enum { DIVISION = 0, INVALID_INSTRUCTION = 6 };

extern void (*const dos_constructors[])(void), (*const dos_constructors_end[])(void);

static void *psp_at(uint32_t offset) {
    return dos_low(dos->prefix * 16U + offset);
}

static char *environment(void) {
    return dos_low(*(uint16_t *)psp_at(ENVIRONMENT) * 16U);
}

const char *dos_variable(const char *name) {
    size_t length = strlen(name);
    for (const char *entry = environment(); *entry; entry += strlen(entry) + 1)
        if (memcmp(entry, name, length) == 0 && entry[length] == '=') return entry + length + 1;
    return "";
}

/* Splits the command line at spaces that are outside double quotes. */
static int read_arguments(char **arguments) {
    static char words[TAIL_SIZE];
    const uint8_t *tail = psp_at(COMMAND_TAIL);
    int count = 0;
    bool quoted = false, in_word = false;
    char *out = words;
    arguments[count++] = environment() + dos->path;
    for (int i = 1; i <= tail[0] && i < TAIL_SIZE; i++) {
        bool gap = !quoted && tail[i] <= ' ';
        if (gap && in_word) out++;
        if (!gap && !in_word) arguments[count++] = out;
        in_word = !gap;
        if (tail[i] == '"')
            quoted = !quoted;
        else if (!gap)
            *out++ = (char)tail[i];
    }
    return count;
}

bool ph_platform_open(const ph_platform_setup *setup) {
    if (!dos_video_open(setup->width, setup->height)) return false;
    ph_options_omit_fullscreen();
    const char *folder = dos_saves_open(environment() + dos->path, setup->folder);
    dos_log_defer(folder);
    if (!folder)
        ph_log(PH_LOG_WARNING, "nothing can be saved: %s; copy the game to a hard disk",
               ph_platform_error());
    bool mouse = dos_mouse_open(), joystick = dos_joystick_open();
    dos_log_note("memory: %u KB through %s", (unsigned)(dos->size >> 10),
                 dos->page_table ? "VCPI" : "XMS");
    dos_log_note("input: keyboard%s%s", mouse ? ", mouse" : "", joystick ? ", joystick" : "");
    return true;
}

bool ph_platform_save_picture(const char *path, const ph_platform_frame *frame) {
    (void)path;
    (void)frame;
    return dos_failed("The DOS version has no PNG writer");
}

void ph_platform_exit(int status) {
    dos_sound_close();
    dos_video_close();
    dos_files_discard();
    dos_log_flush();
    dos_typing_set(false);
    dos_keyboard_stop();
    dos_exit(status);
}

void dos_crash(int exception, uint32_t address) {
    dos_clock_listen(NULL);
    __asm__ volatile("sti" : : : "memory");
    /* A game's code is compiled to run an invalid instruction where it would use a null pointer. */
    const char *cause = exception == DIVISION ? " (division)"
                        : exception == INVALID_INSTRUCTION
                            ? " (a null pointer, such as an actor that is not there)"
                            : "";
    ph_log(PH_LOG_ERROR, "the game crashed: exception %d at address %08x%s; tell its makers",
           exception, (unsigned)address, cause);
    ph_platform_exit(EXIT_CRASH);
}

void dos_main(void) {
    static char *arguments[TAIL_SIZE / 2 + 2];
    dos_clock_start();
    dos_keyboard_start();
    size_t constructors = ((uintptr_t)dos_constructors_end - (uintptr_t)dos_constructors) /
                          sizeof dos_constructors[0];
    for (size_t i = 0; i < constructors; i++) dos_constructors[i]();

    int status = ph_engine_start(read_arguments(arguments), arguments);
    if (status != PH_ENGINE_RUNNING) ph_platform_exit(status);
    for (uint64_t wake = 0; !dos_keyboard_wants_to_quit() && ph_engine_step(&wake);) {
        /* Showing waits for the retrace, so only a frame cap leaves a wait worth keeping. */
        do dos_sound_feed();
        while (ph_platform_time() + DOS_REFRESH_TIME / 2 < wake);
    }
    ph_platform_exit(ph_engine_stop());
}
