/* Numbers as spreadsheets show them: 1800, 1,800, 1 800, 1,5, 1.8E+03, 25%, $5, (5) and 0x10. */
#ifndef TOOLS_IMPORT_DATA_NUMBER_H
#define TOOLS_IMPORT_DATA_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct data_number {
    double value;
    bool is_whole; /**< It has no fraction, and `magnitude` holds it exactly. */
    uint64_t magnitude;
} data_number;

typedef enum number_verdict { NUMBER_READ, NUMBER_INVALID, NUMBER_AMBIGUOUS } number_verdict;

/** Reads all of `text`. One such as 1,800 is settled by whether it is `wanted_whole`, and by the
 *  `decimal_mark` that its file most likely has, if those two agree. With a mark of 0, a point is
 *  known to be decimal. */
number_verdict number_read(const char *text, char decimal_mark, bool wanted_whole,
                           data_number *number);

#endif
