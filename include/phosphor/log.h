/* Formatted text, and a log that goes to the terminal and to a file.
 *
 *     ph_log(PH_LOG_INFO, "wave %d at x = %s", wave, ph_fix_text(self->pos.x, 2).text);
 *
 * Formats are printf's, without floating point.
 */
#ifndef PHOSPHOR_LOG_H
#define PHOSPHOR_LOG_H

#include "fields.h"
#include "fixed.h"

#include <stdarg.h>

/** Debug and info lines go to standard output, warnings and errors to standard error. */
typedef enum ph_log_level { PH_LOG_DEBUG, PH_LOG_INFO, PH_LOG_WARNING, PH_LOG_ERROR } ph_log_level;

/** Writes one line, of up to 1,023 bytes. */
void ph_log(ph_log_level level, const char *format, ...) PH_PRINTF(2, 3);

/** Drops lines below `level`. At first that is PH_LOG_INFO. */
void ph_log_set_level(ph_log_level level);

/** Writes text into `size` bytes at `buffer`, and returns `buffer`. Text that does not fit is cut
 *  between characters, and always ends in a zero. */
char *ph_format(char *buffer, size_t size, const char *format, ...) PH_PRINTF(3, 4);

/** ph_format, for a function that takes `...` itself. */
char *ph_format_list(char *buffer, size_t size, const char *format, va_list arguments)
    PH_PRINTF(3, 0);

PH_STRUCT_(ph_number_text, (char, text, 16));

/** `value` in decimal, rounded to `decimals` places (0 to 5). */
ph_number_text ph_fix_text(ph_fix value, int decimals);

#endif
