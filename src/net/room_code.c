#include "net/room_code.h"

#include "platform/network.h"

enum { GROUP = 4, LETTER_COUNT = sizeof PH_ROOM_CODE_LETTERS - 1 };

static void put(ph_room_code *code, int index, char letter) {
    int at = index + index / GROUP;
    if (index > 0 && index % GROUP == 0) code->text[at - 1] = '-';
    code->text[at] = letter;
}

ph_room_code ph_room_code_make(void) {
    uint8_t random[PH_ROOM_CODE_LENGTH];
    ph_network_random(random, sizeof random);
    ph_room_code code = {0};
    for (int i = 0; i < PH_ROOM_CODE_LENGTH; i++)
        put(&code, i, PH_ROOM_CODE_LETTERS[random[i] % LETTER_COUNT]);
    return code;
}

/* The code's letter that `typed` stands for, or 0. */
static char letter_for(char typed) {
    if (typed >= 'a' && typed <= 'z') typed = (char)(typed - 'a' + 'A');
    if (typed == 'O') return '0';
    if (typed == 'I' || typed == 'L') return '1';
    for (const char *letter = PH_ROOM_CODE_LETTERS; *letter; letter++)
        if (*letter == typed) return typed;
    return 0;
}

bool ph_room_code_read(const char *typed, ph_room_code *code) {
    *code = (ph_room_code){0};
    int count = 0;
    for (; *typed; typed++) {
        if (*typed == ' ' || *typed == '-') continue;
        char letter = letter_for(*typed);
        if (!letter || count == PH_ROOM_CODE_LENGTH) return false;
        put(code, count++, letter);
    }
    return count == PH_ROOM_CODE_LENGTH;
}
