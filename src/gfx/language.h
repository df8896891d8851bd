/* Translations. The language is the player's option, so the game must never learn it. Text is
 * therefore translated last of all, as it is drawn, and the game only ever holds its own. */
#ifndef PH_GFX_LANGUAGE_H
#define PH_GFX_LANGUAGE_H

#include "base/memory.h"
#include "pack/language_format.h"
#include "pack/pack.h"

/** A text that has been tried against every pattern, by the two hashes that a phrase has. */
typedef struct ph_known_text {
    uint32_t hash, check;
    uint32_t pattern; /**< The first that matches, or the number of patterns if none does. */
} ph_known_text;

enum { PH_KNOWN_TEXTS = 256 };

typedef struct ph_language {
    const ph_language_header *header; /**< The start of the chunk. */
    const ph_phrase *phrases;
    const ph_pattern *patterns;
    ph_known_text known[PH_KNOWN_TEXTS]; /**< Most texts are drawn again on the next frame. */
} ph_language;

typedef struct ph_language_store {
    PH_ARRAY(ph_language) all; /**< The game's own comes first. Empty with no translations. */
    int32_t chosen;
    int32_t by_default; /**< That of --language, or else 0. Screenshots and reports have it. */
    bool drawing; /**< Draw hooks are running, so text may be measured in the chosen language. */
    ph_bytes translated;
} ph_language_store;

extern ph_language_store ph_languages;

/** Loads the languages of `pack`, which may be NULL, and chooses the game's own. */
bool ph_languages_load(const ph_pack *pack);

/** Points `language` into a chunk's bytes. False if they make no sense. */
bool ph_language_parse(ph_language *language, const void *bytes, uint32_t size);

/** The number of the language with this code or name, compared as ph_id_of does; or -1. */
int32_t ph_language_find(const char *code);

/** The translation of `text`, which lasts until the next call; or `text` if there is none. */
const char *ph_translate(ph_language *language, const char *text);

#endif
