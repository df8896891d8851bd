/* The display, in VGA mode 13h. Each frame waits for the vertical retrace, and then writes the
 * palette's changes and the pixels. Where video memory is slow, a copy of the screen is kept and
 * only the words that differ from it are written. */
#include "platform/dos/dos.h"

#include "base/bytes.h"

enum { WIDTH = 320, HEIGHT = 200, MODE = 0x13, VIDEO_MEMORY = 0xa0000, COLORS = 256 };
enum { TEXT_MODE = 3, BIOS_LAST_ROW = 0x484, LOAD_SMALL_FONT = 0x1112, ROWS_WITH_SMALL_FONT = 43 };
enum { DAC_INDEX = 0x3c8, DAC_DATA = 0x3c9, STATUS = 0x3da, IN_RETRACE = 8 };
enum {
    PULSE_TIME = 50,         /* A little under the microseconds that the retrace's signal lasts. */
    BLANK_TIME = 1000,       /* From the retrace, it is 1,170 to the first line. */
    RETRACE_TOLERANCE = 100, /* How far from its expected time a retrace may be. */
    /* After BUSY_FRAMES in a row that mostly changed, as in scrolling, the next WHOLE_FRAMES are
     * written without comparing. */
    BUSY_FRAMES = 3,
    WHOLE_FRAMES = 35,
};

int dos_video_left, dos_video_top;

static struct {
    bool open, compares;
    uint8_t original_mode, original_rows;
    uint32_t retrace;
    uint32_t palette[COLORS];
    int busy_frames;
    int whole_frames; /* While this is above zero, `shown` is out of date. */
    uint32_t frames;
    uint64_t bytes;
    uint8_t shown[WIDTH * HEIGHT];
} video;

static uint32_t time_to_copy(void *to, const void *from) {
    uint32_t flags = dos_interrupts_disable(), start = dos_now();
    memcpy(to, from, 8 * WIDTH);
    uint32_t time = dos_now() - start;
    dos_interrupts_restore(flags);
    return time;
}

/* Comparing costs two or three copies in main memory. That pays on the ISA bus, and not on the
 * local bus or in an emulator. */
static bool should_write_changes_only(void) {
    const char *choice = dos_variable("PHOSPHOR_VIDEO");
    if (*choice) return (*choice | ' ') == 'c';
    return time_to_copy(dos_low(VIDEO_MEMORY), video.shown) >
           3 * time_to_copy(video.shown + WIDTH * HEIGHT / 2, video.shown + WIDTH * HEIGHT / 4);
}

bool dos_video_open(int width, int height) {
    dos_registers adapter = DOS_CALL(0x10, .ax = 0x1a00);
    if ((adapter.ax & 0xff) != 0x1a || (adapter.bx & 0xff) < 7) {
        ph_log(PH_LOG_ERROR, "This game needs a VGA card.");
        return false;
    }
    if (width > WIDTH || height > HEIGHT) {
        ph_log(PH_LOG_ERROR,
               "the screen is %dx%d, and DOS has %dx%d; set a smaller one in game.ini", width,
               height, WIDTH, HEIGHT);
        return false;
    }
    dos_video_left = (WIDTH - width) / 2;
    dos_video_top = (HEIGHT - height) / 2;
    video.original_mode = DOS_CALL(0x10, .ax = 0x0f00).ax & 0x7f;
    video.original_rows = *(uint8_t *)dos_low(BIOS_LAST_ROW) + 1;
    video.open = true;
    DOS_CALL(0x10, .ax = MODE);
    dos_out(DAC_INDEX, 0);
    for (int i = 0; i < 3 * COLORS; i++) dos_out(DAC_DATA, 0);
    video.compares = should_write_changes_only();
    ph_event_queue_add((ph_event){.type = PH_EVENT_DISPLAY, .x = DOS_REFRESH_RATE});
    return true;
}

void dos_video_close(void) {
    if (!video.open) return;
    video.open = false;
    DOS_CALL(0x10, .ax = video.original_mode);
    if (video.original_mode == TEXT_MODE && video.original_rows >= ROWS_WITH_SMALL_FONT)
        DOS_CALL(0x10, .ax = LOAD_SMALL_FONT);
    if (video.frames)
        dos_log_note("video: %u bytes a frame, writing %s", (unsigned)(video.bytes / video.frames),
                     video.compares ? "changes" : "whole frames");
}

/* The microseconds until the next retrace, or 0 if the picture could still be begun after the last.
 */
static uint32_t time_to_spare(void) {
    uint32_t since = dos_now() - video.retrace;
    return since - DOS_REFRESH_TIME < BLANK_TIME ? 0 : DOS_REFRESH_TIME - since % DOS_REFRESH_TIME;
}

/* An interrupt can outlast the retrace's signal. If one hides the time at which a retrace was due,
 * the retrace is taken to have come. */
static void wait_for_retrace(void) {
    uint32_t start = dos_now();
    /* Between the retrace and the picture's first line there is still time to begin. */
    if (start - video.retrace - DOS_REFRESH_TIME < BLANK_TIME) {
        video.retrace += DOS_REFRESH_TIME;
        return;
    }
    uint32_t due = start + DOS_REFRESH_TIME - (start - video.retrace) % DOS_REFRESH_TIME;
    for (uint32_t before = start, now = start; now - start < 2 * DOS_REFRESH_TIME; before = now) {
        uint32_t flags = dos_interrupts_disable();
        bool seen = dos_in(STATUS) & IN_RETRACE;
        now = dos_now();
        dos_interrupts_restore(flags);
        uint32_t gap = now - before;
        bool hidden =
            gap > PULSE_TIME && due - before + RETRACE_TOLERANCE < gap + 2 * RETRACE_TOLERANCE;
        if (!(seen && now - video.retrace > DOS_REFRESH_TIME / 2) && !hidden) continue;
        video.retrace = seen ? now : due;
        return;
    }
}

static void write_palette(const uint32_t *palette) {
    if (memcmp(palette, video.palette, sizeof video.palette) == 0) return;
    for (int slot = 0, next = -1; slot < COLORS; slot++) {
        uint32_t color = palette[slot];
        if (color == video.palette[slot]) continue;
        video.palette[slot] = color;
        if (slot != next) dos_out(DAC_INDEX, slot);
        dos_out(DAC_DATA, (uint8_t)(color >> 16) >> 2);
        dos_out(DAC_DATA, (uint8_t)(color >> 8) >> 2);
        dos_out(DAC_DATA, (uint8_t)color >> 2);
        next = slot + 1;
    }
}

/* How many of `count` words, which is above zero, are alike before the first that is not. */
static size_t count_equal_words(const uint8_t *a, const uint8_t *b, size_t count) {
    size_t left = count;
    bool stopped = false;
    __asm__("repe cmpsl" : "+S"(a), "+D"(b), "+c"(left), "=@ccne"(stopped) : : "memory");
    return count - left - stopped;
}

static size_t count_different_words(const uint8_t *a, const uint8_t *b, size_t count) {
    size_t left = count;
    bool stopped = false;
    __asm__("repne cmpsl" : "+S"(a), "+D"(b), "+c"(left), "=@cce"(stopped) : : "memory");
    return count - left - stopped;
}

/* Gives the bytes written. */
static size_t write_changes(uint8_t *screen, uint8_t *shown, const uint8_t *from, size_t size) {
    size_t words = size / 4, written = size % 4;
    for (size_t at = 0; at < words;) {
        at += count_equal_words(from + 4 * at, shown + 4 * at, words - at);
        if (at == words) break;
        size_t count = count_different_words(from + 4 * at, shown + 4 * at, words - at);
        memcpy(screen + 4 * at, from + 4 * at, 4 * count);
        memcpy(shown + 4 * at, from + 4 * at, 4 * count);
        written += 4 * count;
        at += count;
    }
    memcpy(screen + 4 * words, from + 4 * words, size % 4);
    return written;
}

static uint8_t *picture(void) {
    return dos_low((uint32_t)(VIDEO_MEMORY + dos_video_top * WIDTH + dos_video_left));
}

static void write_pixels(const ph_platform_frame *frame) {
    size_t width = (size_t)frame->width, total = width * (size_t)frame->height;
    uint8_t *screen = picture();
    bool whole = !video.compares || video.whole_frames > 0;
    size_t written = whole ? total : 0;
    if (whole) ph_copy_rows(screen, WIDTH, frame->pixels, frame->pitch, width, frame->height);
    if (video.whole_frames == 1)
        ph_copy_rows(video.shown, WIDTH, frame->pixels, frame->pitch, width, frame->height);
    for (int y = 0; !whole && y < frame->height; y++)
        written += write_changes(screen + y * WIDTH, video.shown + y * WIDTH,
                                 frame->pixels + y * frame->pitch, width);
    if (video.whole_frames > 0) video.whole_frames--;
    video.busy_frames = !whole && written > total / 2 ? video.busy_frames + 1 : 0;
    if (video.busy_frames == BUSY_FRAMES) video.whole_frames = WHOLE_FRAMES;
    video.bytes += written;
    video.frames++;
}

static uint32_t brightness(uint32_t color) {
    return (color >> 16) + (color >> 8 & 0xff) + (color & 0xff);
}

/* The driver's own pointer would have whatever colour the game keeps in slot 15. */
static void draw_pointer(const ph_platform_frame *frame, int left, int top) {
    static const char shape[][8] = {"..",      ".#.",     ".##.",  ".###.", ".####.",
                                    ".#####.", ".###...", ".#.#.", ".. .."};
    uint8_t light = 0;
    for (int slot = 1; slot < COLORS; slot++)
        if (brightness(frame->palette[slot]) > brightness(frame->palette[light]))
            light = (uint8_t)slot;
    for (int y = ph_max(top, 0); y < ph_min(top + PH_COUNT(shape), frame->height); y++)
        for (int x = ph_max(left, 0); x < ph_min(left + PH_COUNT(shape[0]), frame->width); x++) {
            char mark = shape[y - top][x - left];
            int at = y * WIDTH + x;
            if (mark > ' ') picture()[at] = video.shown[at] = mark == '#' ? light : 0;
        }
}

void ph_platform_show(const ph_platform_frame *frame) {
    dos_sound_work_ahead(time_to_spare());
    wait_for_retrace();
    write_palette(frame->palette);
    write_pixels(frame);
    int x = 0, y = 0;
    if (dos_mouse_pointer(&x, &y)) draw_pointer(frame, x, y);
}
