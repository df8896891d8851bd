#include "world/sound.h"

#include "audio/audio.h"
#include "base/bytes.h"
#include "world/sound_log.h"
#include "world/split.h"

enum {
    /* A loop that has lost its voice to louder things asks again this often, in ticks. */
    REMINDER_PERIOD = 32,
    /* A sound at the edge of the view is still heard a little on the other side. */
    WIDEST_PAN = PH_AUDIO_FULL * 3 / 4,
    LONGEST_FADE = 600000,
};

static const char purpose[] = "its sounds";
static ph_loop_list *const loops = &ph_world.scene.loops;
static ph_music_state *const music = &ph_world.run.music;
static ph_sent_sound *const sent = &ph_world.sent;

static void require_asset(const char *call, ph_id id, bool wants_music) {
    if (!PH_DEVELOPMENT) return;
    ph_require_ticking(call);
    const ph_chunk *chunk = ph_pack_find(ph_world.pack, id, 0);
    PH_REQUIRE(chunk, "%s was given an id that is not among the assets; use a %s id from assets.h",
               call, wants_music ? "MUSIC_" : "SOUND_");
    bool is_music = chunk->type == PH_CHUNK_STREAM || chunk->type == PH_CHUNK_SONG;
    PH_REQUIRE(wants_music ? is_music : chunk->type == PH_CHUNK_SOUND,
               "%s was given %s; it takes a %s id, which a recording gets in a folder called %s",
               call, ph_pack_name(ph_world.pack, chunk), wants_music ? "MUSIC_" : "SOUND_",
               wants_music ? "music" : "sounds");
}

/* Full within the view, and silent from a view's width beyond its edge. */
static ph_audio_place place_in(ph_rect view, ph_vec2 point) {
    int32_t half_width = ph_max(1, view.width / 2), half_height = view.height / 2;
    int32_t x = ph_floor(point.x) - view.x - half_width,
            y = ph_floor(point.y) - view.y - half_height;
    int32_t beyond = ph_max(0, ph_max(ph_abs(x) - half_width, ph_abs(y) - half_height));
    int32_t nearness = ph_max(0, PH_AUDIO_FULL - beyond * PH_AUDIO_FULL / (2 * half_width));
    return (ph_audio_place){(int16_t)ph_clamp(x * WIDEST_PAN / half_width, -WIDEST_PAN, WIDEST_PAN),
                            (int16_t)(nearness * nearness / PH_AUDIO_FULL)};
}

/* On a split screen, a sound is heard from the nearest view, or online from one's own. */
static ph_audio_place place_of(ph_vec2 point) {
    if (point.x == PH_NOWHERE_) return (ph_audio_place){.nearness = PH_AUDIO_FULL};
    ph_audio_place nearest = {.nearness = -1};
    uint32_t own = ph_views_shown() & ph_world.local.bit;
    PH_EACH_VIEW(player, own ? own : ph_views_shown()) {
        ph_audio_place place = place_in(ph_view_in_world(player), point);
        if (place.nearness > nearest.nearness) nearest = place;
    }
    return nearest;
}

static ph_sound_state within_limits(ph_sound_state state) {
    state.volume = ph_clamp(state.volume, 0, 4 * PH_ONE);
    state.pitch = ph_clamp(state.pitch, PH_ONE / 16, 16 * PH_ONE);
    state.pan = ph_clamp(state.pan, -PH_ONE, PH_ONE);
    state.priority = ph_clamp(state.priority, -100, 100);
    return state;
}

static ph_sound_state state_of(const ph_sound *sound) {
    return within_limits(
        (ph_sound_state){.id = sound->id,
                         .owner = sound->owner && ph_alive(sound->owner) ? sound->owner->handle : 0,
                         .volume = sound->volume,
                         .pitch = sound->pitch,
                         .pan = sound->pan,
                         .priority = sound->priority,
                         .at = sound->owner ? sound->owner->pos : sound->at});
}

static ph_audio_command command_for(const ph_sound_state *state, ph_audio_command_type type) {
    const ph_actor *owner = state->owner ? ph_actor_of(state->owner) : NULL;
    return (ph_audio_command){.type = (uint8_t)type,
                              .priority = (int16_t)state->priority,
                              .id = state->id,
                              .owner = state->owner,
                              .volume = state->volume,
                              .pitch = state->pitch,
                              .pan = state->pan,
                              .place = place_of(owner ? owner->pos : state->at)};
}

static ph_sound_owner *entry_for(ph_handle owner) {
    for (int32_t i = 0; i < sent->owners.count; i++)
        if (sent->owners.items[i].handle == owner) return &sent->owners.items[i];
    ph_sound_owner *added = PH_ARRAY_PUSH(&sent->owners, purpose);
    *added = (ph_sound_owner){.handle = owner};
    return added;
}

/* The mixer is never asked, so an owner is followed for twice as long as its sound should last. */
static void follow(const ph_audio_command *play) {
    int64_t milliseconds = (int64_t)ph_audio_length(play->id) * PH_ONE / play->pitch + 250;
    ph_sound_owner *entry = entry_for(play->owner);
    entry->place = play->place;
    entry->ticks_left =
        ph_max(entry->ticks_left, (int32_t)(milliseconds * ph_tick_millihertz() / 500000));
}

void ph_sound_play_(const ph_sound *sound) {
    require_asset("ph_sound_play", sound->id, false);
    if (!ph_audio_listening()) return;
    ph_sound_state state = state_of(sound);
    ph_audio_command play = command_for(&state, PH_AUDIO_PLAY);
    if (play.volume == 0 || play.place.nearness == 0) return;
    bool is_heard = !ph_sound_is_news(&play) || ph_audio_send(&play);
    if (is_heard && play.owner) follow(&play);
}

static uint64_t loop_key(ph_handle owner, ph_sound_id id) {
    return (uint64_t)owner << 32 | id;
}

static uint64_t key_at(int32_t index) {
    return loop_key(loops->items[index].owner, loops->items[index].id);
}

/* The index of the first loop whose key is not below `key`. */
static int32_t find_loop(uint64_t key) {
    int32_t low = 0;
    for (int32_t high = loops->count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (key_at(middle) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void put_loop(ph_sound_state loop) {
    int32_t at = find_loop(loop_key(loop.owner, loop.id));
    if (at == loops->count || key_at(at) != loop_key(loop.owner, loop.id)) {
        PH_ARRAY_PUSH(loops, purpose);
        ph_slide(&loops->items[at + 1], &loops->items[at],
                 (size_t)(loops->count - 1 - at) * sizeof loop);
    }
    loops->items[at] = loop;
}

void ph_sound_loop_(const ph_sound *sound) {
    require_asset("ph_sound_loop", sound->id, false);
    if (!sound->owner || ph_alive(sound->owner)) put_loop(state_of(sound));
}

/* With an `id` of 0, all the owner's. */
static void end_loops(ph_sound_id id, ph_handle owner) {
    int32_t first = find_loop(loop_key(owner, id)), end = first;
    while (end < loops->count && key_at(end) <= loop_key(owner, id ? id : UINT32_MAX)) end++;
    if (end == first) return;
    ph_slide(&loops->items[first], &loops->items[end],
             (size_t)(loops->count - end) * sizeof *loops->items);
    loops->count -= end - first;
}

void ph_loops_sweep(void) {
    int32_t kept = 0;
    for (int32_t i = 0; i < loops->count; i++)
        if (!loops->items[i].owner || ph_actor_of(loops->items[i].owner))
            loops->items[kept++] = loops->items[i];
    loops->count = kept;
}

void ph_sound_stop(ph_sound_id id, const ph_actor *owner) {
    ph_require_ticking("ph_sound_stop");
    if (owner && !ph_alive(owner)) return;
    end_loops(id, owner ? owner->handle : 0);
    ph_audio_command stop = {.type = PH_AUDIO_STOP, .id = id, .owner = owner ? owner->handle : 0};
    if (ph_sound_is_news(&stop)) ph_audio_send(&stop);
}

static void set_music(ph_music_id id, ph_duration fade, bool once) {
    if (id == music->id && !once && !music->once) return;
    int64_t milliseconds = fade.parts / ph_milliseconds(1).parts;
    if (milliseconds > LONGEST_FADE) milliseconds = LONGEST_FADE;
    *music = (ph_music_state){id, milliseconds > 0 ? (uint32_t)milliseconds : 0, once};
    if (ph_sound_is_news(&(ph_audio_command){.type = PH_AUDIO_MUSIC, .id = id}))
        sent->music_asked = ph_audio_listening();
}

void ph_music_play_(const ph_music *asked) {
    require_asset("ph_music_play", asked->id, true);
    set_music(asked->id, asked->fade, asked->once);
}

void ph_music_stop(ph_duration fade) {
    ph_require_ticking("ph_music_stop");
    set_music(0, fade, false);
}

/* A jingle plays on the tick that asks for it, and not when a restore finds it in the state. */
static void send_music(void) {
    bool same = music->id == sent->music.id && music->once == sent->music.once;
    if (same && !(music->once && sent->music_asked)) return;
    ph_audio_command change = {.type = PH_AUDIO_MUSIC,
                               .id = music->once && !sent->music_asked ? 0 : music->id,
                               .once = music->once,
                               .fade = sent->music_asked ? music->fade : 0};
    if (ph_audio_send(&change)) sent->music = *music;
}

/* Sends a loop if it differs from the `last` that was sent, and keeps what the mixer then has. The
 * mixer knows a loop by a number, in the command's `owner`, and a command with no `id` ends it. */
static void send_loop(ph_audio_command wanted, ph_sent_loop last) {
    if (!last.command.id && !wanted.id) return;
    wanted.owner = last.command.id ? last.command.owner : ++sent->last_loop_number;
    bool remind = (sent->ticks + wanted.owner) % REMINDER_PERIOD == 0;
    if ((remind || !ph_same_bytes(&wanted, &last.command, sizeof wanted)) && ph_audio_send(&wanted))
        last.command = wanted;
    if (last.command.id) *PH_ARRAY_PUSH(&sent->next_loops, purpose) = last;
}

/* Loops out of earshot give up their voices. Those of frozen actors keep theirs, in silence. */
static void send_loops(void) {
    static const ph_audio_command silence = {.type = PH_AUDIO_LOOP};
    ph_sent_loops before = sent->loops;
    int32_t old = 0;
    for (int32_t i = 0; i < loops->count; i++) {
        ph_sent_loop last = {.owner = loops->items[i].owner};
        for (; old < before.count; old++) {
            uint64_t key = loop_key(before.items[old].owner, before.items[old].command.id);
            if (key > key_at(i)) break;
            if (key == key_at(i))
                last = before.items[old];
            else
                send_loop(silence, before.items[old]);
        }
        ph_audio_command wanted = command_for(&loops->items[i], PH_AUDIO_LOOP);
        if (wanted.owner && ph_frozen()) wanted.volume = 0;
        send_loop(wanted.place.nearness ? wanted : silence, last);
    }
    for (; old < before.count; old++) send_loop(silence, before.items[old]);
    sent->loops = sent->next_loops;
    sent->next_loops = before;
    sent->next_loops.count = 0;
}

/* False once there is nothing left to follow. */
static bool send_owner(ph_sound_owner *entry) {
    const ph_actor *owner = entry->ticks_left > 0 ? ph_actor_of(entry->handle) : NULL;
    if (!owner)
        return !ph_audio_send(&(ph_audio_command){.type = PH_AUDIO_STOP, .owner = entry->handle});
    ph_audio_command move = {
        .type = PH_AUDIO_PLACE, .owner = entry->handle, .place = place_of(owner->pos)};
    if (!ph_same_bytes(&move.place, &entry->place, sizeof move.place) && ph_audio_send(&move))
        entry->place = move.place;
    return --entry->ticks_left > 0;
}

static void send_owners(void) {
    for (int32_t i = sent->owners.count - 1; i >= 0; i--)
        if (!send_owner(&sent->owners.items[i]))
            sent->owners.items[i] = sent->owners.items[--sent->owners.count];
}

void ph_sound_send_changes(void) {
    if (!ph_audio_listening() || PH_REPEATING) return;
    if (sent->generation != ph_audio_generation()) {
        sent->generation = ph_audio_generation();
        sent->music = (ph_music_state){0};
        sent->loops.count = 0;
    }
    send_music();
    send_loops();
    send_owners();
    sent->music_asked = false;
    sent->ticks++;
}

void ph_sound_stop_owned(void) {
    if (PH_REPEATING) return;
    for (int32_t i = 0; i < sent->owners.count; i++) sent->owners.items[i].ticks_left = 0;
    send_owners();
}

bool ph_music_valid(void) {
    return music->fade <= LONGEST_FADE;
}

/* An id needs no check: the mixer plays nothing for one that it does not have. */
bool ph_loops_validate(void) {
    int32_t count = loops->count;
    loops->count = 0;
    for (int32_t i = 0; i < count; i++) {
        ph_sound_state loop = loops->items[i], limited = within_limits(loop);
        if (!loop.id) continue;
        if (!ph_same_bytes(&loop, &limited, sizeof loop)) return false;
        put_loop(loop);
    }
    return true;
}
