/* gettext's rules for plurals, which are expressions of C in `n`. */
#ifndef TOOLS_IMPORT_LANGUAGE_PLURAL_H
#define TOOLS_IMPORT_LANGUAGE_PLURAL_H

#include "pack/language_format.h"

#include <stdbool.h>

/** Works out the form for each count from a header such as "nplurals=2; plural=(n != 1);". False
 *  if that makes no sense. */
bool plural_forms_of(const char *header, uint8_t forms[PH_PLURAL_COUNTS]);

#endif
