/* The tool has libclang read this ahead of each file of a game. No game is compiled with it.
 *
 * It stands in for the compiler's own headers, which need not be installed. Files are read as for
 * wasm32, where each type whose width differs between targets is a `long`, and no other is. */
#define PH_GENERATED_ASSETS_H /* An old assets.h in the project must not count. */
#ifndef GAME_TITLE
#define GAME_TITLE ""
#endif

/* stdbool.h, stddef.h, stdarg.h, stdalign.h and stdnoreturn.h */
#define bool _Bool
#define true 1
#define false 0
#define NULL ((void *)0)
#define offsetof __builtin_offsetof
#define va_start __builtin_va_start
#define va_arg __builtin_va_arg
#define va_copy __builtin_va_copy
#define va_end __builtin_va_end
#define alignas _Alignas
#define alignof _Alignof
#define noreturn _Noreturn
#define wchar_t long
typedef __builtin_va_list va_list;
typedef unsigned long size_t, uintptr_t;
typedef long ptrdiff_t, intptr_t;
typedef long long max_align_t;

/* stdint.h */
#define PH_INTEGERS_(bits, type, fast)                                                             \
    typedef signed type int##bits##_t, int_least##bits##_t;                                        \
    typedef unsigned type uint##bits##_t, uint_least##bits##_t;                                    \
    typedef signed fast int_fast##bits##_t;                                                        \
    typedef unsigned fast uint_fast##bits##_t
PH_INTEGERS_(8, char, char);
PH_INTEGERS_(16, short, long);
PH_INTEGERS_(32, int, long);
PH_INTEGERS_(64, long long, long long);
typedef int64_t intmax_t;
typedef uint64_t uintmax_t;
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-INT32_MAX - 1)
#define INT32_MAX 0x7fffffff
#define UINT32_MAX 0xffffffffU
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX 0x7fffffffffffffffLL
#define UINT64_MAX 0xffffffffffffffffULL
#define SIZE_MAX ((size_t)-1)
#define UINTPTR_MAX SIZE_MAX
#define INTPTR_MAX ((intptr_t)(SIZE_MAX / 2))
#define PTRDIFF_MAX INTPTR_MAX
#define INT8_C(number) number
#define UINT8_C(number) number
#define INT16_C(number) number
#define UINT16_C(number) number
#define INT32_C(number) number
#define UINT32_C(number) number##U
#define INT64_C(number) number##LL
#define UINT64_C(number) number##ULL

/* limits.h */
#define CHAR_BIT 8
#define CHAR_MIN INT8_MIN
#define CHAR_MAX INT8_MAX
#define SCHAR_MIN INT8_MIN
#define SCHAR_MAX INT8_MAX
#define UCHAR_MAX UINT8_MAX
#define SHRT_MIN INT16_MIN
#define SHRT_MAX INT16_MAX
#define USHRT_MAX UINT16_MAX
#define INT_MIN INT32_MIN
#define INT_MAX INT32_MAX
#define UINT_MAX UINT32_MAX
#define LONG_MIN (-LONG_MAX - 1)
#define LONG_MAX 0x7fffffffL
#define ULONG_MAX 0xffffffffUL
#define LLONG_MIN INT64_MIN
#define LLONG_MAX INT64_MAX
#define ULLONG_MAX UINT64_MAX

#include <phosphor.h>

/* A script reads as a plain function here, with calls that mark its start and its waits. */
int ph_script_start_(void);
void ph_script_wait_(int32_t ticks);
#undef PH_SCRIPT
#undef PH_WAIT
#define PH_SCRIPT(self) switch (ph_script_start_()) default:
#define PH_WAIT(self, time) ph_script_wait_(PH_TICKS_OF_(time))

/* libclang tells the type of sizeof's operand only if the operand is an expression. */
#define sizeof(...) sizeof(*(__typeof__(__VA_ARGS__) *)0)
