#pragma once
typedef unsigned long size_t;
typedef long ptrdiff_t;
typedef long long max_align_t;
#define wchar_t long /* Its width varies too. */
#define NULL ((void *)0)
#define offsetof __builtin_offsetof
