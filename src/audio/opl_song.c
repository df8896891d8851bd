#include "audio/opl_song.h"

#include "audio/opl_parts.h"

/* The sequencer steps every 2.6 ms, which is as often as a timer would drive a sound card. */
enum { STEP_FRAMES = 2 * PH_OPL_BLOCK, MICROSECONDS = 1000000 };

static void write_chip(void *chip, int address, uint8_t value) {
    ph_opl_write(chip, address, value);
}

void ph_opl_song_open(ph_opl_song *music, const ph_bank *bank) {
    ph_opl_reset(&music->chip);
    ph_song_open(&music->player, bank, (ph_opl_port){.write = write_chip, .context = &music->chip});
    music->frames_left = music->remainder = music->offsets[0] = music->offsets[1] = 0;
}

/** Many patches are off centre, which would thump and waste headroom. A sound card has a capacitor
 *  after its chip, and this is one too: it passes what is above 15 Hz. */
static void center(int32_t offsets[2], int16_t *stereo, int frames) {
    enum { SLOWNESS = 512 };
    int32_t left = offsets[0], right = offsets[1];
    for (int i = 0; i < 2 * frames; i += 2) {
        int32_t new_left = stereo[i] - left / SLOWNESS,
                new_right = stereo[i + 1] - right / SLOWNESS;
        left += new_left;
        right += new_right;
        stereo[i] = ph_opl_clip(new_left);
        stereo[i + 1] = ph_opl_clip(new_right);
    }
    offsets[0] = left;
    offsets[1] = right;
}

void ph_opl_song_render(ph_opl_song *music, int16_t *stereo, int frames) {
    while (frames > 0) {
        if (music->frames_left == 0) {
            int32_t length = music->remainder + STEP_FRAMES * MICROSECONDS;
            ph_song_advance(&music->player, length / PH_OPL_RATE);
            music->remainder = length % PH_OPL_RATE;
            music->frames_left = STEP_FRAMES;
        }
        int count = frames < music->frames_left ? frames : music->frames_left;
        ph_opl_render(&music->chip, stereo, count);
        center(music->offsets, stereo, count);
        music->frames_left -= count;
        stereo += 2 * count;
        frames -= count;
    }
}

bool ph_opl_song_silent(const ph_opl_song *music) {
    return ph_song_finished(&music->player) && ph_opl_silent(&music->chip);
}
