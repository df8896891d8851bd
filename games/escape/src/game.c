#include "game.h"

#include "words.h"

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

save_key key_for(const char *what, ph_level_id level) {
    save_key key;
    ph_format(key.text, sizeof key.text, "%s %08x", what, (unsigned)level);
    return key;
}

/* A level that is not in the list has a save of its own, so there may be any number of them. */
record record_of(ph_level_id level) {
    if (listed_record(level)) return *listed_record(level);
    record own = {.level = level};
    PH_LOAD(key_for("level", level).text, record, &own);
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
        PH_SAVE(key_for("level", result.level).text, record, &best);
    }
    return faster;
}

void ghost_switch(void) {
    bool *off = &PH_GAME_STATE()->ghost_off;
    *off = !*off;
    PH_SAVE("ghost off", bool, off);
}

void level_enter(ph_level_id level) {
    PH_GAME_STATE()->level = level;
    ph_scene_fade(&play_scene, ph_seconds(0.4));
}

bool dismissed(void) {
    return ph_fresh_press(PH_CONFIRM) || ph_fresh_press(PH_JUMP) || ph_fresh_press(PH_BACK) ||
           ph_fresh_press(PH_CLICK);
}

static void start(void) {
    records *best = &PH_GAME_STATE()->best;
    PH_LOAD("ghost off", bool, &PH_GAME_STATE()->ghost_off);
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
        .pause = {.draw = controls_draw},
        .menu_style = {.window = SPRITE_WINDOW,
                       .fill = PH_RGB(0x1a2063),
                       .border = PH_RGB(0x4b5672),
                       .title = PH_RGB(0xf5c542),
                       .text = PH_RGB(0xb3c5cf),
                       .selected = PH_RGB(0xfffbd0),
                       .disabled = PH_RGB(0x4b5672),
                       .highlight = PH_RGB(0x781536),
                       .move_sound = SOUND_MOVE,
                       .choose_sound = SOUND_CHOOSE,
                       .back_sound = SOUND_BACK});
