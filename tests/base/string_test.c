/* Holds a game's <string.h> to the C library's, on short random texts. */
#include "support/check.h"

#include <string.h>

/* NOLINTBEGIN(clang-analyzer-security.insecureAPI.strcpy,bugprone-macro-parentheses) */
/* The calls are written once, and compiled before and after the game's header renames them. */
#define RESULTS(out, a, b, n)                                                                      \
    do {                                                                                           \
        const char *found[] = {memchr(a, b[0], n), strchr(a, b[0]), strrchr(a, b[0]),              \
                               strstr(a, b), strpbrk(a, b)};                                       \
        for (int i = 0; i < PH_COUNT(found); i++)                                                  \
            (out)->places[i] = found[i] ? found[i] - (a) : -1;                                     \
        (out)->signs[0] = ph_sign(memcmp(a, b, n)), (out)->signs[1] = ph_sign(strcmp(a, b));       \
        (out)->signs[2] = ph_sign(strncmp(a, b, n));                                               \
        (out)->lengths[0] = strnlen(a, n), (out)->lengths[1] = strspn(a, b),                       \
        (out)->lengths[2] = strcspn(a, b);                                                         \
        memset((out)->texts, '#', sizeof(out)->texts);                                             \
        strncat(strcat(strcpy((out)->texts[0], a), b), a, n);                                      \
        strncpy((out)->texts[1], a, n);                                                            \
    } while (0)

typedef struct results {
    ptrdiff_t places[5], signs[3];
    size_t lengths[3];
    char texts[2][32];
} results;

static void from_the_library(results *out, const char *a, const char *b, size_t n) {
    RESULTS(out, a, b, n);
}

#include "../../cmake/refusals/string.h"

static void from_the_game(results *out, const char *a, const char *b, size_t n) {
    RESULTS(out, a, b, n);
}
/* NOLINTEND(clang-analyzer-security.insecureAPI.strcpy,bugprone-macro-parentheses) */

TEST(a_games_string_functions_do_as_the_c_librarys) {
    /* Seeing the sizes, a compiler would warn that these calls cut texts short, as they should. */
    void (*volatile library)(results *, const char *, const char *, size_t) = from_the_library;
    ph_stream stream = ph_stream_from(1);
    for (int round = 0; round < 5000; round++) {
        char texts[2][8] = {0};
        for (int i = 0; i < 14; i++)
            texts[i % 2][i / 2] = "aaabb\xe9"[ph_stream_range(&stream, 0, 6)];
        results wanted, got;
        library(&wanted, texts[0], texts[1], (size_t)round % 8);
        from_the_game(&got, texts[0], texts[1], (size_t)round % 8);
        assert_memory_equal(&got, &wanted, sizeof got);
    }
}
