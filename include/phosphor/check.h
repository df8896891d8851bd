/* Misuse stops a development build with a sentence that says what to change.
 *
 *     PH_REQUIRE(lives > 0, "a ship needs a life to lose, and has %d", lives);
 */
#ifndef PHOSPHOR_CHECK_H
#define PHOSPHOR_CHECK_H

#ifndef PH_DEVELOPMENT
/** 1 in builds that check for misuse and have the debug keys, 0 in exported games. */
#define PH_DEVELOPMENT 1
#endif

/** Has the compiler check a function's arguments against its printf-style format. */
#if defined(__clang__)
#define PH_PRINTF(format_at, rest_at) __attribute__((format(printf, format_at, rest_at)))
#else
#define PH_PRINTF(format_at, rest_at) __attribute__((format(gnu_printf, format_at, rest_at)))
#endif

/** The number of elements in an array. */
#define PH_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/** Logs the message as an error and ends the game with status 1, in every build. */
_Noreturn void ph_fail(const char *format, ...) PH_PRINTF(1, 2) __attribute__((cold));

/** Calls ph_fail with the message if `condition` is false, in development builds only. */
#define PH_REQUIRE(condition, ...)                                                                 \
    ((void)(PH_DEVELOPMENT && !(condition) && (ph_fail(__VA_ARGS__), 0)))

#endif
