#include "import/bank/bank.h"
#include "import/midi/midi.h"
#include "import/sound/sound.h"
#include "pack/song_format.h"
#include "packer/import.h"

bool import_recording(asset *into, const import_options *options, GError **error) {
    g_autoptr(sound_asset) sound =
        sound_import(into->path, options->for_dos ? SOUND_FOR_DOS : SOUND_FOR_ANY, error);
    if (!sound) return false;
    import_name(into, ASSET_RECORDING, sound->music ? "MUSIC" : "SOUND");
    for (guint i = 0; i < sound->parts->len; i++)
        finished_add(into->finished, into->spelling, i, sound->type,
                     g_bytes_ref(sound->parts->pdata[i]));
    return true;
}

bool import_song(asset *into, const import_options *options, GError **error) {
    (void)options;
    g_autoptr(GBytes) song = midi_import(into->path, error);
    if (!song) return false;
    import_name(into, ASSET_SONG, "MUSIC");
    finished_add(into->finished, into->spelling, 0, PH_CHUNK_SONG, g_bytes_ref(song));
    return true;
}

bool import_bank(asset *into, const import_options *options, GError **error) {
    (void)options;
    GBytes *bank = bank_import(into->path, error);
    if (!bank) return false;
    into->kind = ASSET_BANK;
    into->spelling = g_strdup(PH_BANK_NAME);
    finished_add(into->finished, into->spelling, 0, PH_CHUNK_BANK, bank);
    return true;
}
