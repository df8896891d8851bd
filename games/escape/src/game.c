#include "game.h"

const chapter chapters[CHAPTER_COUNT] = {
    {"dormitory", "LIGHTS OUT"},      {"quad", "THE QUAD"},
    {"library", "THE LIBRARY"},       {"site", "THE NEW WING"},
    {"laboratory", "CHEMISTRY"},      {"deanery", "THE DEANERY"},
    {"glasshouse", "THE GLASSHOUSE"}, {"observatory", "THE OBSERVATORY"},
    {"tower", "THE CLOCK TOWER"},     {"gate", "THE RIVER GATE"},
};

int chapter_of(ph_level_id level) {
    for (int i = 0; i < CHAPTER_COUNT; i++)
        if (ph_level_named(chapters[i].name) == level) return i;
    return -1;
}

static record *listed_record(ph_level_id level) {
    record *list = PH_GAME_STATE()->best.list;
    for (int i = 0; i < MOST_RECORDS; i++)
        if (list[i].level == level) return &list[i];
    return NULL;
}

/* A level that is not in the list has a save of its own, so there may be any number of them. */
typedef struct save_key {
    char text[sizeof "level 12345678"];
} save_key;

static save_key key_for(ph_level_id level) {
    save_key key;
    ph_format(key.text, sizeof key.text, "level %08x", (unsigned)level);
    return key;
}

record record_of(ph_level_id level) {
    if (listed_record(level)) return *listed_record(level);
    record own = {.level = level};
    PH_LOAD(key_for(level).text, record, &own);
    return own;
}

bool record_submit(record result) {
    record best = record_of(result.level), *listed = listed_record(result.level);
    bool faster = !best.ticks || result.ticks < best.ticks;
    if (faster) best.ticks = result.ticks;
    best.pages = ph_max(best.pages, result.pages);
    if (listed) {
        *listed = best;
        PH_SAVE("records", records, &PH_GAME_STATE()->best);
    } else {
        PH_SAVE(key_for(result.level).text, record, &best);
    }
    return faster;
}

void level_enter(ph_level_id level) {
    PH_GAME_STATE()->level = level;
    ph_scene_fade(&play_scene, ph_seconds(0.4));
}

static void start(void) {
    records *best = &PH_GAME_STATE()->best;
    if (PH_LOAD("records", records, best)) return;
    for (int i = 0; i < CHAPTER_COUNT; i++) best->list[i].level = ph_level_named(chapters[i].name);
}

static bool start_at(const char *name) {
    PH_GAME_STATE()->level = ph_level_named(name);
    ph_scene_go(&play_scene);
    return PH_GAME_STATE()->level != 0;
}

PH_GAME(.first = &title_scene, .start = start, .start_at = start_at,
        .actions = {[PH_JUMP] = {.label = "Jetpack"}, [PH_FIRE] = {.unused = true}},
        .menu_style = {.window = SPRITE_WINDOW,
                       .title = PH_RGB(0xf5c542),
                       .text = PH_RGB(0xb3c5cf),
                       .selected = PH_RGB(0xfffbd0),
                       .disabled = PH_RGB(0x4b5672),
                       .highlight = PH_RGB(0x781536),
                       .move_sound = SOUND_MOVE,
                       .choose_sound = SOUND_CHOOSE,
                       .back_sound = SOUND_BACK});
