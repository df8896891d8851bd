/* Each line is read twice: once as the file opens, to find mistakes, and again on its tick. */
#include "runtime/input_file.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/sort.h"
#include "gfx/font.h"
#include "input/bindings.h"
#include "runtime/flags.h"

enum { MAX_SIZE = 64 << 20, WORD_SIZE = 64 };

typedef struct reader {
    ph_input_file *file;
    const char *at;
    int player;
    const char *path;
    int line;
} reader;

static bool ends_line(char letter) {
    return letter == '\0' || letter == '\n' || letter == '\r';
}

static bool is_gap(char letter) {
    return letter == ' ' || letter == '\t' || letter == ',' || letter == ';';
}

/* Moves past gaps and any comment, and gives whether the line goes on. */
static bool more_on_line(reader *text) {
    while (is_gap(*text->at)) text->at++;
    if (*text->at == '#')
        while (!ends_line(*text->at)) text->at++;
    return !ends_line(*text->at);
}

static bool refuse(const reader *text, const char *fault, const char *example) {
    ph_log(PH_LOG_ERROR, "%s:%d: %s; write lines like `120 %s`", text->path, text->line, fault,
           example);
    return false;
}

static void read_word(reader *text, char *word) {
    size_t length = 0;
    for (; !ends_line(*text->at) && !is_gap(*text->at); text->at++) {
        if (*text->at == '#' || *text->at == '+' || *text->at == '-') break;
        if (length < WORD_SIZE - 1) word[length++] = *text->at;
    }
    word[length] = '\0';
}

static bool read_change(reader *text, ph_input_buffer *buffer) {
    char sign = *text->at++, name[WORD_SIZE], fault[128];
    more_on_line(text);
    read_word(text, name);
    ph_action action = ph_action_named(name);
    if (action < 0)
        return refuse(text, ph_format(fault, sizeof fault, "the game has no action \"%s\"", name),
                      "+fire");
    uint32_t others = buffer->now.held & ~PH_HOLD(action);
    ph_input_buffer_hold(buffer, sign == '+' ? others | PH_HOLD(action) : others,
                         action == PH_CLICK);
    return true;
}

/* Typing */

static bool ends_unquoted_text(const char *at) {
    const char *next = at;
    while (*next == ' ' || *next == '\t') next++;
    return ends_line(*next) || (*next == '#' && next != at);
}

static bool read_typing(reader *text, ph_input_buffer *buffer) {
    while (*text->at == ' ' || *text->at == '\t') text->at++;
    if (ends_line(*text->at)) return refuse(text, "there is nothing to type", "type Ann");
    bool quoted = *text->at == '"';
    text->at += quoted;
    for (bool in_gap = false;
         quoted ? *text->at != '"'
                : (in_gap && *text->at == ' ') || !ends_unquoted_text(text->at);) {
        if (ends_line(*text->at)) return refuse(text, "the quote is not closed", "type \"Ann \"");
        uint32_t character = ph_read_character(&text->at);
        if (character == PH_REPLACEMENT_CHARACTER)
            return refuse(text, "the text is not UTF-8; save the file as that", "type Ann");
        if (character == '\\' && (*text->at == 'b' || *text->at == '\\' || *text->at == '"')) {
            character = *text->at == 'b' ? '\b' : (uint8_t)*text->at;
            text->at++;
        }
        in_gap = character == ' ';
        ph_input_buffer_type(buffer, character);
    }
    text->at += quoted;
    return true;
}

/* Words that take numbers */

typedef enum command { MOUSE, WHEEL, STICK, RIGHT_STICK, TRIGGERS, JOIN, LEAVE, TYPE } command;

static const struct {
    const char *word, *example;
    int count;
    int32_t least, most;
} commands[] = {
    [MOUSE] = {"mouse", "mouse 40 40", 2, INT16_MIN, INT16_MAX},
    [WHEEL] = {"wheel", "wheel -1", 1, -INT8_MAX, INT8_MAX},
    [STICK] = {"stick", "stick 127 0", 2, -INT8_MAX, INT8_MAX},
    [RIGHT_STICK] = {"right_stick", "right_stick 127 0", 2, -INT8_MAX, INT8_MAX},
    [TRIGGERS] = {"triggers", "triggers 0 255", 2, 0, UINT8_MAX},
    [JOIN] = {.word = "join"},
    [LEAVE] = {.word = "leave"},
    [TYPE] = {.word = "type"},
};

static bool read_numbers(reader *text, command which, int32_t *numbers) {
    int32_t least = commands[which].least, most = commands[which].most;
    for (int i = 0; i < commands[which].count; i++) {
        bool negative = more_on_line(text) && *text->at == '-';
        text->at += negative || *text->at == '+';
        uint32_t size = 0;
        char fault[96];
        if (!ph_read_number(&text->at, &size) || *text->at == '.' ||
            size > (uint32_t)(negative ? -least : most))
            return refuse(
                text,
                ph_format(fault, sizeof fault, "%s needs %s from %d to %d", commands[which].word,
                          commands[which].count == 1 ? "a whole number" : "two whole numbers",
                          (int)least, (int)most),
                commands[which].example);
        numbers[i] = negative ? -(int32_t)size : (int32_t)size;
    }
    return true;
}

static bool obey(reader *text, command which, ph_input_buffer *buffer) {
    int32_t numbers[2] = {0};
    if (!read_numbers(text, which, numbers)) return false;
    ph_input *now = &buffer->now;
    switch (which) {
    case MOUSE:
        now->mouse_x = (int16_t)numbers[0];
        now->mouse_y = (int16_t)numbers[1];
        text->file->has_mouse[text->player] = true;
        break;
    case WHEEL: buffer->wheel += numbers[0]; break;
    case STICK:
        now->stick_x = (int8_t)numbers[0];
        now->stick_y = (int8_t)numbers[1];
        break;
    case RIGHT_STICK:
        now->right_stick_x = (int8_t)numbers[0];
        now->right_stick_y = (int8_t)numbers[1];
        break;
    case TRIGGERS:
        now->triggers[0] = (uint8_t)numbers[0];
        now->triggers[1] = (uint8_t)numbers[1];
        break;
    case JOIN: break;
    case LEAVE:
        if (text->player == PH_PLAYER_1) return refuse(text, "player 1 cannot leave", "2:leave");
        ph_input_file_remove_player(text->file, text->player);
        break;
    case TYPE: return read_typing(text, buffer);
    }
    return true;
}

static bool read_command(reader *text, ph_input_buffer *buffer) {
    char word[WORD_SIZE], fault[256];
    read_word(text, word);
    for (int which = 0; which < PH_COUNT(commands); which++)
        if (ph_id_of(word) == ph_id_of(commands[which].word))
            return obey(text, (command)which, buffer);
    if (ph_action_named(word) >= 0)
        return refuse(text, "an action has no + or - before it", "+fire");
    return refuse(text,
                  ph_format(fault, sizeof fault,
                            "\"%s\" is not +ACTION, -ACTION, mouse, wheel, type, stick, "
                            "right_stick, triggers, join or leave",
                            word),
                  "+fire");
}

/* A player's number holds for the rest of the line, or until another. */
static bool read_player(reader *text) {
    uint32_t number = 0;
    if (!ph_read_number(&text->at, &number) || !more_on_line(text) || *text->at++ != ':' ||
        number < 1 || number > PH_MAX_PLAYERS)
        return refuse(text, "a player is a number from 1 to 4 and a colon", "2:+fire");
    text->player = (int)number - 1;
    return true;
}

static bool read_after_tick(reader *text) {
    text->player = PH_PLAYER_1;
    do {
        if (more_on_line(text) && *text->at >= '0' && *text->at <= '9' && !read_player(text))
            return false;
        if (!more_on_line(text)) return refuse(text, "the line has no action", "+fire");
        ph_input_buffer *buffer = &text->file->players[text->player];
        buffer->now.present = text->player != PH_PLAYER_1;
        bool is_change = *text->at == '+' || *text->at == '-';
        if (!(is_change ? read_change : read_command)(text, buffer)) return false;
    } while (more_on_line(text));
    return true;
}

/* The file */

static char *read_text(const char *path) {
    uint32_t size = 0;
    ph_file *file = ph_platform_file_open(PH_PLACE_PATH, path, &size);
    char *text = file && size <= MAX_SIZE ? ph_reserve(size + 4, "--input") : NULL;
    bool whole = text && ph_platform_file_read(file, 0, text, size);
    if (size > MAX_SIZE)
        ph_log(PH_LOG_ERROR, "%s: the file is past the limit of 64 MiB; use a replay", path);
    else if (!whole)
        ph_log(PH_LOG_ERROR, "%s: %s; check the path", path, ph_platform_error());
    else if (ph_text_length(text) != size)
        ph_log(PH_LOG_ERROR, "%s: this is UTF-16, or is not text; save it as UTF-8", path);
    if (file) ph_platform_file_close(file);
    return whole && ph_text_length(text) == size ? text : NULL;
}

void ph_input_file_remove_player(ph_input_file *file, int player) {
    ph_input_buffer_clear(&file->players[player]);
    file->has_mouse[player] = false;
}

static void go_to_start(ph_input_file *file) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        ph_input_file_remove_player(file, player);
    file->next = file->first;
    file->ticks = 0;
}

bool ph_input_file_open(ph_input_file *file, const char *path) {
    file->text = read_text(path);
    reader text = {.file = file, .at = file->text, .path = path};
    if (!text.at) return false;
    if (ph_same_bytes(text.at, "\xef\xbb\xbf", 3)) text.at += 3;
    PH_ARRAY(uint64_t) lines = {0};
    for (text.line = 1; *text.at; text.line++) {
        uint32_t tick = 0;
        if (more_on_line(&text)) {
            if (!ph_read_number(&text.at, &tick))
                return refuse(&text, "the line does not start with a tick from 0 to 4294967295",
                              "+fire");
            *PH_ARRAY_PUSH(&lines, "--input") =
                (uint64_t)tick << 32 | (uint32_t)(text.at - file->text);
            if (!read_after_tick(&text)) return false;
            go_to_start(file);
        }
        text.at += text.at[0] == '\r' && text.at[1] == '\n' ? 2 : *text.at != '\0';
    }
    int32_t count = lines.count;
    uint64_t *spare = PH_ARRAY_EXTEND(&lines, (size_t)count + 1, "--input");
    file->first = ph_sort(lines.items, spare, count);
    file->end = file->first + count;
    go_to_start(file);
    return true;
}

/* Where the file and a real device both have something to say, the file's word stands. */
static void merge(ph_input *into, ph_input from, bool has_mouse) {
    from.held |= into->held;
    from.present |= into->present;
    from.touch = into->touch && !has_mouse;
    if (!has_mouse) from.mouse_x = into->mouse_x, from.mouse_y = into->mouse_y;
    if (!from.stick_x && !from.stick_y) from.stick_x = into->stick_x, from.stick_y = into->stick_y;
    if (!from.right_stick_x && !from.right_stick_y)
        from.right_stick_x = into->right_stick_x, from.right_stick_y = into->right_stick_y;
    if (!from.triggers[0] && !from.triggers[1])
        ph_copy(from.triggers, into->triggers, sizeof from.triggers);
    if (!from.wheel) from.wheel = into->wheel;
    if (!from.typed[0]) ph_copy(from.typed, into->typed, sizeof from.typed);
    *into = from;
}

static void advance(ph_input_file *file, ph_inputs *inputs) {
    uint32_t tick = file->ticks++;
    for (; file->next != file->end && *file->next >> 32 <= tick; file->next++)
        read_after_tick(&(reader){.file = file, .at = file->text + (uint32_t)*file->next});
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        if (player == PH_PLAYER_1 || file->players[player].now.present)
            merge(&inputs->players[player], ph_input_buffer_next(&file->players[player]),
                  file->has_mouse[player]);
}

void ph_input_file_add(ph_input_file *file, uint32_t tick, ph_inputs *inputs) {
    if (tick < file->ticks) go_to_start(file);
    while (file->ticks < tick) advance(file, &(ph_inputs){0});
    advance(file, inputs);
}

bool ph_input_file_finished(const ph_input_file *file) {
    for (int player = 0; player < PH_MAX_PLAYERS; player++)
        if (!ph_input_buffer_finished(&file->players[player])) return false;
    return file->next == file->end;
}
