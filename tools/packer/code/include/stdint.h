#pragma once
#define PH_INTEGERS_(bits, type, fast)                                                             \
    typedef signed type int##bits##_t, int_least##bits##_t;                                        \
    typedef unsigned type uint##bits##_t, uint_least##bits##_t;                                    \
    typedef signed fast int_fast##bits##_t;                                                        \
    typedef unsigned fast uint_fast##bits##_t
PH_INTEGERS_(8, char, char);
PH_INTEGERS_(16, short, long);
PH_INTEGERS_(32, int, long);
PH_INTEGERS_(64, long long, long long);
typedef long intptr_t;
typedef unsigned long uintptr_t;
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
#define SIZE_MAX ((uintptr_t)-1)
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
