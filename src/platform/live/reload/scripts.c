#include "platform/live/reload/scripts.h"

#include "base/hash.h"
#include "platform/live/keyframe.h"
#include "world/registry.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The end of the comment, the literal or else the one character that starts at `at`. */
static const char *past_piece(const char *at) {
    if (at[0] == '/' && at[1] == '/') return at + strcspn(at, "\n");
    if (at[0] == '/' && at[1] == '*') {
        const char *close = strstr(at + 2, "*/");
        return close ? close + 2 : at + strlen(at);
    }
    if (*at != '"' && *at != '\'') return at + 1;
    const char *end = at + 1;
    while (*end && *end != *at && *end != '\n') end += *end == '\\' && end[1] ? 2 : 1;
    return *end == *at ? end + 1 : end;
}

/* A hash of the outermost braces round a line, without spaces or comments. */
static uint32_t hash_function(const char *text, int32_t wanted) {
    uint32_t hash = 0;
    int32_t line = 1, depth = 0;
    for (const char *at = text, *end = NULL; *at; at = end) {
        end = past_piece(at);
        for (const char *letter = at; letter < end; letter++) line += *letter == '\n';
        if (isspace((unsigned char)*at) || (*at == '/' && end > at + 1)) continue;
        if (*at == '{' && depth++ == 0) hash = 0;
        hash = ph_hash_bytes(hash, at, (size_t)(end - at));
        if (*at == '}' && --depth == 0 && line >= wanted) break;
    }
    return hash;
}

static uint32_t hash_source(const ph_wait_site_ *site) {
    uint32_t size = 0;
    char *text = ph_live_read_file(site->file, &size);
    uint32_t hash = text ? hash_function(text, site->line) : 0;
    free(text);
    return hash;
}

static bool share_function(const ph_wait_site_ *a, const ph_wait_site_ *b) {
    return strcmp(a->function, b->function) == 0 && strcmp(a->unit, b->unit) == 0;
}

/* Points are numbered through a whole file, so an edit to one script shifts those of the next. */
static uint32_t identity_of(const ph_wait_site_ *site) {
    uint32_t before = 0, after = 0;
    for (const ph_wait_site_ *other = ph_registry.waits; other < ph_registry.waits_end; other++) {
        if (!share_function(other, site)) continue;
        before += other->point < site->point;
        after += other->point > site->point;
    }
    uint32_t hash = ph_hash_word(ph_hash_word(hash_source(site), before), after);
    hash = ph_hash_bytes(hash, site->function, strlen(site->function));
    return ph_hash_bytes(hash, site->unit, strlen(site->unit));
}

ph_wait_notes ph_scripts_note(void) {
    const ph_wait_site_ *sites = ph_registry.waits;
    ph_wait_notes notes = {.count = (int)(ph_registry.waits_end - sites)};
    notes.list = ph_live_resize(NULL, (size_t)notes.count * sizeof *notes.list);
    for (int i = 0; i < notes.count; i++)
        notes.list[i] =
            (ph_wait_note){identity_of(&sites[i]), (i + 1) * PH_RESUME_SITE_ + sites[i].point};
    return notes;
}

bool ph_script_relocate(ph_script *script, const ph_wait_notes *from, const ph_wait_notes *to) {
    if (!script->resume || ph_script_finished(script)) return true;
    script->resume &= ~PH_RESUME_SAVED_;
    int site = script->resume / PH_RESUME_SITE_ - 1;
    bool known = site >= 0 && site < from->count && from->list[site].resume == script->resume;
    for (int i = 0; known && i < to->count; i++) {
        if (to->list[i].identity != from->list[site].identity) continue;
        script->resume = to->list[i].resume;
        return true;
    }
    ph_script_restart(script);
    return false;
}
