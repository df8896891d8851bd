/* A text is looked up whole among the phrases, and then matched against each pattern. Failing
 * that, each of its lines is. A translation is never used as a format, so it cannot crash. */
#include "gfx/language.h"

#include "base/bytes.h"

#include <phosphor/fixed.h>

/* Markers for text can match in very many ways. No real text needs more tries than this. */
enum { MOST_TRIES = 4096 };

ph_language_store ph_languages;

typedef struct span {
    const uint8_t *start, *end;
} span;

static const uint8_t *text_at(const ph_language *language, uint32_t offset) {
    return (const uint8_t *)language->header + offset;
}

static span span_of(const void *text) {
    return (span){text, (const uint8_t *)text + ph_text_length(text)};
}

static bool pattern_is_valid(const ph_language *language, ph_pattern pattern, uint32_t size) {
    if (pattern.source >= size || !pattern.form_count) return false;
    int markers = 0;
    for (const uint8_t *at = text_at(language, pattern.source); *at; at++)
        markers += *at >= PH_MARK_NUMBER;
    for (uint32_t form = 0, at = pattern.translation; form < pattern.form_count; form++) {
        if (at >= size || form > UINT8_MAX) return false;
        at += (uint32_t)ph_text_length((const char *)text_at(language, at)) + 1;
    }
    return markers <= PH_MAX_PIECES;
}

bool ph_language_parse(ph_language *language, const void *bytes, uint32_t size) {
    const ph_language_header *header = bytes;
    if (size < sizeof *header || ((const char *)bytes)[size - 1] ||
        header->code[sizeof header->code - 1] || header->name[sizeof header->name - 1] ||
        sizeof *header + (uint64_t)header->phrase_count * sizeof(ph_phrase) +
                (uint64_t)header->pattern_count * sizeof(ph_pattern) >
            size)
        return false;
    const ph_phrase *phrases = (const void *)(header + 1);
    *language =
        (ph_language){header, phrases, .patterns = (const void *)(phrases + header->phrase_count)};
    for (uint32_t i = 0; i < header->phrase_count; i++)
        if (phrases[i].translation >= size) return false;
    for (uint32_t i = 0; i < header->pattern_count; i++)
        if (!pattern_is_valid(language, language->patterns[i], size)) return false;
    return true;
}

bool ph_languages_load(const ph_pack *pack) {
    ph_languages = (ph_language_store){0};
    for (uint32_t part = 0; pack; part++) {
        const ph_chunk *chunk = ph_pack_find(pack, ph_id_of(PH_LANGUAGES_NAME), part);
        if (!chunk) break;
        const void *bytes = ph_pack_load(pack, chunk, NULL);
        ph_language language;
        if (!bytes) return false;
        if (!ph_language_parse(&language, bytes, chunk->size)) return ph_pack_damaged(pack, chunk);
        *PH_ARRAY_PUSH(&ph_languages.all, "its languages") = language;
    }
    return true;
}

int32_t ph_language_find(const char *code) {
    for (int32_t i = 0; i < ph_languages.all.count; i++) {
        const ph_language_header *header = ph_languages.all.items[i].header;
        if (ph_id_of(code) == ph_id_of(header->code) || ph_id_of(code) == ph_id_of(header->name))
            return i;
    }
    return -1;
}

static void put(span text) {
    ph_bytes_add(&ph_languages.translated, text.start, (size_t)(text.end - text.start));
}

static uint32_t hash_of(span text, uint32_t start) {
    return ph_hash_bytes(start, text.start, (size_t)(text.end - text.start));
}

static bool put_phrase(const ph_language *language, span text) {
    uint32_t hash = hash_of(text, PH_PHRASE_HASH_START);
    const ph_phrase *phrase = language->phrases, *end = phrase + language->header->phrase_count;
    for (uint32_t count = language->header->phrase_count; count > 1; count -= count / 2)
        if (phrase[count / 2].hash < hash) phrase += count / 2;
    for (; phrase < end && phrase->hash <= hash; phrase++) {
        if (phrase->hash != hash || phrase->check != hash_of(text, PH_PHRASE_CHECK_START)) continue;
        put(span_of(text_at(language, phrase->translation)));
        return true;
    }
    return false;
}

typedef struct match {
    span pieces[PH_MAX_PIECES];
    const uint8_t *end; /* of the text */
    int count_piece;    /* The first that is a number, or PH_MAX_PIECES. */
    int tries;
} match;

static bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

/* The end of the number at `at`, with any padding and sign; or NULL. */
static const uint8_t *pass_number(const uint8_t *at, const uint8_t *end) {
    while (at < end && *at == ' ') at++;
    if (at < end && (*at == '-' || *at == '+')) at++;
    if (at == end || !is_digit(*at)) return NULL;
    while (at < end && is_digit(*at)) at++;
    return at;
}

/* Each piece takes as little as it can. A number starts with all its digits, and may then take
 * the spaces that pad it on the right. */
static bool matches(match *found, const uint8_t *pattern, const uint8_t *at, int piece) {
    for (; *pattern < PH_MARK_NUMBER; pattern++, at++) {
        if (!*pattern || at == found->end) return !*pattern && at == found->end;
        if (*pattern != *at) return false;
    }
    bool is_number = *pattern == PH_MARK_NUMBER;
    for (const uint8_t *end = is_number ? pass_number(at, found->end) : at; end; end++) {
        bool may_go_on =
            pattern[1] >= PH_MARK_NUMBER || pattern[1] == (end < found->end ? *end : 0);
        if (may_go_on && found->tries++ > MOST_TRIES) return false;
        if (may_go_on && matches(found, pattern + 1, end, piece + 1)) {
            found->pieces[piece] = (span){at, end};
            if (is_number) found->count_piece = piece;
            return true;
        }
        if (end == found->end || (is_number ? *end != ' ' : *end == '\n')) break;
    }
    return false;
}

static uint32_t plural_form(const ph_language *language, span number) {
    uint32_t count = 0;
    for (const uint8_t *at = number.start; at < number.end; at++) {
        if (is_digit(*at)) count = count * 10 + (uint32_t)(*at - '0');
        if (count >= PH_PLURAL_COUNTS) count = 100 + count % 100;
    }
    return language->header->plural_forms[count];
}

static void put_filled(const ph_language *language, ph_pattern pattern, const match *found) {
    uint32_t form = found->count_piece < PH_MAX_PIECES
                        ? plural_form(language, found->pieces[found->count_piece])
                        : 0;
    const uint8_t *at = text_at(language, pattern.translation);
    for (uint32_t i = 0; i < form && i + 1 < pattern.form_count; i++) at = span_of(at).end + 1;
    for (; *at; at++) {
        span piece = *at >= PH_MARK_PIECE ? found->pieces[*at - PH_MARK_PIECE] : (span){at, at + 1};
        if (piece.start == piece.end) continue;
        if (*at < PH_MARK_PIECE || !put_phrase(language, piece)) put(piece);
    }
}

/* The first pattern from number `first` on that `text` matches, or the number of patterns. */
static uint32_t find_pattern(const ph_language *language, span text, uint32_t first, match *found) {
    uint32_t present[2] = {0}, index = first;
    for (const uint8_t *at = text.start; at < text.end; at++) ph_note_byte(present, *at);
    for (; index < language->header->pattern_count; index++) {
        const ph_pattern *pattern = &language->patterns[index];
        if (pattern->bytes[0] & ~present[0] || pattern->bytes[1] & ~present[1]) continue;
        found->tries = 0;
        if (matches(found, text_at(language, pattern->source), text.start, 0)) break;
    }
    return index;
}

static bool put_translation(ph_language *language, span text) {
    if (text.start == text.end) return false;
    if (put_phrase(language, text)) return true;
    ph_known_text now = {hash_of(text, PH_PHRASE_HASH_START), hash_of(text, PH_PHRASE_CHECK_START),
                         0};
    ph_known_text *known = &language->known[now.hash % PH_KNOWN_TEXTS];
    if (known->hash != now.hash || known->check != now.check) *known = now;
    match found = {.end = text.end, .count_piece = PH_MAX_PIECES};
    known->pattern = find_pattern(language, text, known->pattern, &found);
    if (known->pattern == language->header->pattern_count) return false;
    put_filled(language, language->patterns[known->pattern], &found);
    return true;
}

static bool put_lines(ph_language *language, span text) {
    bool any = false;
    for (span line = {text.start, text.start}; line.end < text.end; line.start = ++line.end) {
        while (line.end < text.end && *line.end != '\n') line.end++;
        if (line.start == text.start && line.end == text.end) return false;
        bool translated = put_translation(language, line);
        any |= translated;
        put((span){translated ? line.end : line.start, line.end + (line.end < text.end)});
    }
    return any;
}

const char *ph_translate(ph_language *language, const char *text) {
    if (!language->header->phrase_count && !language->header->pattern_count) return text;
    span whole = span_of(text);
    ph_languages.translated.count = 0;
    if (!put_translation(language, whole) && !put_lines(language, whole)) return text;
    *PH_ARRAY_PUSH(&ph_languages.translated, "text") = '\0';
    return (const char *)ph_languages.translated.items;
}
