#include "audio/audio.h"

#include "audio/card.h"
#include "audio/device.h"
#include "audio/queue.h"
#include "audio/wav.h"
#include "base/bytes.h"
#include "base/memory.h"

/* The queue grows for a scene with very many loops, up to a size that only a stalled device needs.
 */
enum { FIRST_QUEUE_SIZE = 512, LARGEST_QUEUE_SIZE = 32768, CARD_QUEUE_SIZE = 32 };

typedef struct chip {
    ph_card card;
    ph_audio_command commands[CARD_QUEUE_SIZE];
} chip;

/* All that belongs to one run, from ph_audio_start to ph_audio_stop. Outside a run it is zero. */
static struct {
    ph_audio_library library;
    ph_audio_device device;
    ph_mixer *mixer; /* It belongs to whoever has entered the queue, or to the game while closed. */
    ph_audio_command *commands;
    chip *chip;
    ph_wav *wav;
    uint32_t wav_remainder;
    bool volume_sent[PH_BUS_COUNT];
    bool aloud, loaded, on_card, muted;
} audio;

/* What outlasts a run: the queues, which a device may try to enter at any time and which are closed
 * between runs; the count of reloads; and the player's volumes. */
static struct {
    ph_audio_queue queue, card_queue;
    uint32_t generation;
    ph_fix attenuation[PH_BUS_COUNT];
} lasting;

static bool recording(void) {
    return audio.wav && audio.wav->file;
}

/* A flood of ordinary sounds may fill only half of the queue, as most would get no voice anyway. */
static bool enqueue(const ph_audio_command *command) {
    uint32_t size = lasting.queue.size;
    if (command->type == PH_AUDIO_PLAY && command->priority <= 0)
        return ph_audio_queue_put(&lasting.queue, command, size / 2);
    if (ph_audio_queue_put(&lasting.queue, command, 0)) return true;
    if (size == LARGEST_QUEUE_SIZE) return false;
    ph_audio_command *larger = ph_reserve(2 * size * sizeof *larger, "looping sounds");
    ph_audio_queue_move(&lasting.queue, larger, 2 * size);
    ph_release(audio.commands);
    audio.commands = larger;
    return ph_audio_queue_put(&lasting.queue, command, 0);
}

static bool deliver(const ph_audio_command *command) {
    bool for_card = command->type == PH_AUDIO_MUSIC ||
                    (command->type == PH_AUDIO_VOLUME && command->owner == PH_BUS_MUSIC);
    bool delivered = true;
    if (recording()) ph_mixer_apply(&audio.wav->mixer, command);
    if (audio.on_card && for_card) delivered = ph_audio_queue_put(&lasting.card_queue, command, 0);
    if (audio.aloud && audio.device.rate && delivered) delivered = enqueue(command);
    return delivered;
}

static void send_volumes(void) {
    for (uint32_t bus = 0; bus < PH_BUS_COUNT && audio.loaded; bus++)
        if (!audio.volume_sent[bus])
            audio.volume_sent[bus] = deliver(&(ph_audio_command){
                .type = PH_AUDIO_VOLUME, .owner = bus, .volume = ph_audio_volume(bus)});
}

static void unload(void) {
    ph_audio_queue_close(&lasting.queue);
    ph_audio_queue_close(&lasting.card_queue);
    if (audio.mixer) ph_mixer_close(audio.mixer);
    if (audio.wav) ph_mixer_close(&audio.wav->mixer);
    if (audio.on_card)
        ph_card_open(&audio.chip->card, &audio.library, audio.device.chip == PH_CHIP_OPL2);
    ph_audio_library_release(&audio.library);
    audio.loaded = audio.on_card = false;
    ph_fill(audio.volume_sent, 0, sizeof audio.volume_sent);
    lasting.generation++;
}

static bool open_mixer(void) {
    if (!audio.mixer) {
        audio.mixer = ph_reserve(sizeof *audio.mixer, "the mixer");
        audio.commands = ph_reserve(FIRST_QUEUE_SIZE * sizeof *audio.commands, "the mixer");
    }
    ph_mix_format output = {audio.device.rate, audio.device.channels};
    if (!ph_mixer_open(audio.mixer, &audio.library, output, !audio.device.chip)) return false;
    ph_audio_queue_open(&lasting.queue, audio.commands, FIRST_QUEUE_SIZE);
    return true;
}

static void open_card(void) {
    if (!audio.chip) audio.chip = ph_reserve(sizeof *audio.chip, "music");
    ph_card_open(&audio.chip->card, &audio.library, audio.device.chip == PH_CHIP_OPL2);
    ph_audio_queue_open(&lasting.card_queue, audio.chip->commands, CARD_QUEUE_SIZE);
    audio.on_card = true;
}

bool ph_audio_reload(const ph_pack *pack) {
    unload();
    if (!pack || !(audio.aloud || recording())) return true;
    if (!ph_audio_library_load(&audio.library, pack)) return false;
    if (recording() && !ph_mixer_open(&audio.wav->mixer, &audio.library, ph_wav_format, true))
        return false;
    if (audio.aloud && audio.device.rate && !open_mixer()) return false;
    if (audio.aloud && audio.device.chip && audio.library.has_songs) open_card();
    audio.loaded = true;
    send_volumes();
    return true;
}

bool ph_audio_start(const ph_audio_setup *setup) {
    if (!ph_audio_stop()) return false;
    if (setup->wav_path) {
        audio.wav = ph_reserve(sizeof *audio.wav, "the sound file");
        if (!ph_wav_create(audio.wav, setup->wav_path)) return false;
    }
    audio.aloud = setup->device && ph_platform_audio_open(&audio.device);
    if (setup->device && !audio.aloud)
        ph_log(PH_LOG_WARNING, "the sound device cannot be opened (%s); the game will be silent",
               ph_platform_error());
    return ph_audio_reload(setup->pack);
}

bool ph_audio_stop(void) {
    unload();
    bool stored = !recording() || ph_wav_finish(audio.wav);
    ph_release(audio.commands);
    ph_release(audio.mixer);
    ph_release(audio.chip);
    ph_release(audio.wav);
    ph_fill(&audio, 0, sizeof audio);
    return stored;
}

void ph_audio_tick(void) {
    send_volumes();
    if (!recording() || !ph_audio_listening()) return;
    uint32_t due = audio.wav_remainder + PH_WAV_RATE * 1000,
             tick_rate = (uint32_t)ph_tick_millihertz();
    audio.wav_remainder = due % tick_rate;
    ph_wav_record(audio.wav, due / tick_rate);
}

void ph_audio_mute(bool muted) {
    audio.muted = muted;
}

bool ph_audio_listening(void) {
    return audio.loaded && !audio.muted;
}

uint32_t ph_audio_generation(void) {
    return lasting.generation;
}

bool ph_audio_send(const ph_audio_command *command) {
    return ph_audio_listening() && deliver(command);
}

void ph_volume_set(ph_bus bus, ph_fix volume) {
    PH_REQUIRE((unsigned)bus < PH_BUS_COUNT,
               "ph_volume_set was given bus %d; use PH_BUS_EFFECTS or PH_BUS_MUSIC", (int)bus);
    lasting.attenuation[bus] = PH_ONE - ph_clamp(volume, 0, PH_ONE);
    audio.volume_sent[bus] = false;
    if (!audio.muted) send_volumes();
}

ph_fix ph_audio_volume(ph_bus bus) {
    return PH_ONE - lasting.attenuation[bus];
}

uint32_t ph_audio_length(ph_sound_id id) {
    const ph_audio_asset *asset =
        audio.loaded ? ph_audio_library_find(&audio.library, id, PH_CHUNK_SOUND) : NULL;
    if (!asset) return 0;
    const ph_sound_header *sound = asset->bytes;
    return sound->frames / sound->rate * 1000 + sound->frames % sound->rate * 1000 / sound->rate +
           1;
}

bool ph_audio_render(int16_t *samples, int frames) {
    if (!ph_audio_queue_enter(&lasting.queue)) return false;
    ph_mixer *mixer = audio.mixer;
    for (ph_audio_command command; ph_audio_queue_take(&lasting.queue, &command);)
        ph_mixer_apply(mixer, &command);
    ph_mixer_render(mixer, samples, frames);
    ph_audio_queue_leave(&lasting.queue);
    return true;
}

void ph_audio_read_ahead(void) {
    if (!ph_audio_queue_enter(&lasting.queue)) return;
    ph_music_bus *music = &audio.mixer->music;
    for (ph_track *track = music->tracks; track < music->tracks + PH_COUNT(music->tracks); track++)
        if (track->head.playing && track->head.source == track->reader)
            ph_stream_reader_read_ahead(track->reader);
    ph_audio_queue_leave(&lasting.queue);
}

void ph_audio_advance_card(int32_t microseconds) {
    if (!ph_audio_queue_enter(&lasting.card_queue)) return;
    for (ph_audio_command command; ph_audio_queue_take(&lasting.card_queue, &command);)
        ph_card_apply(&audio.chip->card, &command);
    ph_card_advance(&audio.chip->card, microseconds);
    ph_audio_queue_leave(&lasting.card_queue);
}

bool ph_audio_take(ph_audio_command *command) {
    if (!ph_audio_queue_enter(&lasting.queue)) return false;
    bool taken = ph_audio_queue_take(&lasting.queue, command);
    ph_audio_queue_leave(&lasting.queue);
    return taken;
}
