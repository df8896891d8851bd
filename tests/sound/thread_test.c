/* The device pulls from a thread of its own. CI runs this under ThreadSanitizer. */
#include "studio.h"

#include "audio/device.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static atomic_bool finished;
static atomic_int loud_buffers;

static void *pull(void *unused) {
    while (!finished) {
        int16_t samples[2 * 256];
        if (ph_audio_render(samples, 256) && peak_of((track){samples, 256, 2, RATE}) > 1000)
            atomic_fetch_add_explicit(&loud_buffers, 1, memory_order_relaxed);
        sched_yield();
    }
    return unused;
}

/* Relaxed, so that waiting does not order what the engine has left unordered. */
static int loud_so_far(void) {
    return atomic_load_explicit(&loud_buffers, memory_order_relaxed);
}

TEST(the_game_may_send_stall_reload_and_stop_while_the_device_pulls) {
    ph_id sound = shelve_tone("SOUND_A", (tone){.frames = 3000});
    ph_id pieces[] = {shelve_tone("MUSIC_A", (tone){.frames = 5000}), shelve_song("MUSIC_B")};
    const ph_pack *pack = studio_pack();
    ph_headless.audio = (ph_audio_device){.rate = RATE, .channels = 2};
    pthread_t device;
    assert_int_equal(pthread_create(&device, NULL, pull, NULL), 0);

    const ph_audio_setup setup = {.pack = pack, .device = true, .wav_path = scratch("both.wav")};
    for (int round = 0; round < 8; round++) {
        assert_true(round % 4 ? ph_audio_reload(pack) : ph_audio_start(&setup));
        order((ph_audio_command){.type = PH_AUDIO_MUSIC, .id = pieces[round % 2], .fade = 20});
        for (uint32_t tick = 0; tick < 40; tick++) {
            ph_audio_command play = playing(sound);
            play.owner = tick;
            order(play);
            assert_int_equal(ph_audio_length(sound), 69);
            ph_volume_set(PH_BUS_EFFECTS, tick % 2 ? PH_ONE : PH_ONE / 2);
            ph_audio_tick();
        }
        /* The game stalls for longer than any sound lasts, and the music goes on. */
        for (int goal = loud_so_far() + 30; loud_so_far() < goal;) sched_yield();
    }
    assert_true(ph_audio_stop());
    finished = true;
    assert_int_equal(pthread_join(device, NULL), 0);
}
