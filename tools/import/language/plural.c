#include "import/language/plural.h"

#include "common/limits.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_RULE = 2000 };

typedef struct evaluation {
    const char *at;
    uint64_t n;
    int depth;
    bool failed;
} evaluation;

static bool take(evaluation *state, const char *token) {
    state->at += strspn(state->at, " \t");
    if (state->failed || !g_str_has_prefix(state->at, token)) return false;
    state->at += strlen(token);
    return true;
}

static uint64_t conditional(evaluation *state);

static uint64_t operand(evaluation *state) {
    int negations = 0;
    while (take(state, "!")) negations++;
    uint64_t value = state->n;
    if (take(state, "(")) {
        value = conditional(state);
        state->failed |= !take(state, ")");
    } else if (!take(state, "n")) {
        char *end = NULL;
        state->failed |= !g_ascii_isdigit(*state->at);
        value = g_ascii_strtoull(state->at, &end, 10);
        state->at = end;
    }
    while (negations-- > 0) value = !value;
    return value;
}

typedef enum operation {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
} operation;

static const struct {
    const char *token;
    int precedence;
} operations[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                  {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static uint64_t apply(operation which, uint64_t a, uint64_t b) {
    switch (which) {
    case OR: return a || b;
    case AND: return a && b;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case MORE: return a > b;
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case OVER: return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

/* Takes operators for as long as they bind more tightly than `precedence`. */
static uint64_t binary(evaluation *state, int precedence) {
    uint64_t value = operand(state);
    for (size_t i = 0; i < G_N_ELEMENTS(operations);) {
        if (operations[i].precedence > precedence && take(state, operations[i].token)) {
            value = apply((operation)i, value, binary(state, operations[i].precedence));
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static uint64_t conditional(evaluation *state) {
    state->failed |= ++state->depth > MAX_NESTING;
    uint64_t value = binary(state, 0);
    if (take(state, "?")) {
        uint64_t if_so = conditional(state);
        state->failed |= !take(state, ":");
        uint64_t if_not = conditional(state);
        value = value ? if_so : if_not;
    }
    state->depth--;
    return value;
}

bool plural_forms_of(const char *header, uint8_t forms[PH_PLURAL_COUNTS]) {
    const char *rule = strstr(header, "plural");
    while (rule && rule[strlen("plural")] == 's') rule = strstr(rule + 1, "plural");
    if (!rule || strlen(rule) > LONGEST_RULE) return false;
    for (uint64_t n = 0; n < PH_PLURAL_COUNTS; n++) {
        evaluation state = {rule + strlen("plural"), n, 0, false};
        state.failed = !take(&state, "=");
        uint64_t form = conditional(&state);
        if (state.failed || form > UINT8_MAX || (!take(&state, ";") && *state.at)) return false;
        forms[n] = (uint8_t)form;
    }
    return true;
}
