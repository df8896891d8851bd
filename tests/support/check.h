/* What every test includes: cmocka, and ways to watch the engine's log. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include "platform/headless/headless.h"

#include <phosphor.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

void test_add(const char *name, CMUnitTestFunction function);

/** Opens a test, named for the promise that it holds the code to. A program runs all its tests in
 *  order, or those that match the pattern in its first argument. */
#define TEST(name)                                                                                 \
    static void name(void **cmocka_state);                                                         \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        test_add(#name, name);                                                                     \
    }                                                                                              \
    static void name(void **cmocka_state __attribute__((unused)))

/** Empties the captured log, and captures from now on. */
void log_capture(void);

/** The lines logged since log_capture. */
const char *log_captured(void);

void check_contains(const char *text, const char *part, const char *file, int line);
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_logged(part) assert_contains(log_captured(), part)

void check_near(int64_t value, int64_t wanted, int64_t margin, const char *file, int line);
#define assert_near(value, wanted, margin) check_near(value, wanted, margin, __FILE__, __LINE__)

extern jmp_buf stop_point;
void expect_stop(void);

/** Asserts that `statement` ends the game, with a message that has `part` in it. */
#define assert_stops(statement, part)                                                              \
    do {                                                                                           \
        expect_stop();                                                                             \
        if (setjmp(stop_point) == 0) {                                                             \
            statement;                                                                             \
            ph_headless.on_exit = NULL;                                                            \
            fail_msg("%s did not stop the game", #statement);                                      \
        }                                                                                          \
        assert_logged(part);                                                                       \
    } while (0)

#endif
