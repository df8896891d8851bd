#include "platform/live/swap/scripts.h"

#include "base/hash.h"
#include "platform/live/moment.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The linker marks the section's ends, if the game has any wait. */
extern const ph_wait_site_ first_site[] __asm__("__start_ph_waits") __attribute__((weak));
extern const ph_wait_site_ sites_end[] __asm__("__stop_ph_waits") __attribute__((weak));

ph_wait_notes ph_waits;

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
    FILE *file = fopen(site->file, "rb");
    char *text = NULL;
    size_t room = 0;
    uint32_t hash =
        file && getdelim(&text, &room, '\0', file) > 0 ? hash_function(text, site->line) : 0;
    if (file) fclose(file);
    free(text);
    return hash;
}

static bool share_function(const ph_wait_site_ *a, const ph_wait_site_ *b) {
    return strcmp(a->function, b->function) == 0 && strcmp(a->unit, b->unit) == 0;
}

/* Points are numbered through a whole file, so an edit to one script shifts those of the next. */
static uint32_t identity_of(const ph_wait_site_ *site) {
    uint32_t before = 0, after = 0;
    for (int i = 0; i < ph_waits.count; i++) {
        if (!share_function(&first_site[i], site)) continue;
        before += first_site[i].point < site->point;
        after += first_site[i].point > site->point;
    }
    uint32_t hash = ph_hash_word(ph_hash_word(hash_source(site), before), after);
    hash = ph_hash_bytes(hash, site->function, strlen(site->function));
    return ph_hash_bytes(hash, site->unit, strlen(site->unit));
}

void ph_scripts_note(void) {
    ph_waits.count = (int)(((uintptr_t)sites_end - (uintptr_t)first_site) / sizeof *first_site);
    ph_waits.list = ph_live_resize(NULL, (size_t)ph_waits.count * sizeof *ph_waits.list);
    for (int i = 0; i < ph_waits.count; i++)
        ph_waits.list[i] = (ph_wait_note){identity_of(&first_site[i]),
                                          (i + 1) * PH_RESUME_SITE_ + first_site[i].point};
}

void ph_scripts_forget(void) {
    free(ph_waits.list);
    ph_waits = (ph_wait_notes){0};
}

bool ph_scripts_carry(const ph_wait_notes *before, ph_script *script) {
    if (!script->resume || ph_script_finished(script)) return true;
    int site = script->resume / PH_RESUME_SITE_ - 1;
    bool known = site >= 0 && site < before->count && before->list[site].resume == script->resume;
    for (int i = 0; known && i < ph_waits.count; i++) {
        if (ph_waits.list[i].identity != before->list[site].identity) continue;
        script->resume = ph_waits.list[i].resume;
        return true;
    }
    ph_script_restart(script);
    return false;
}
