/* The codes and names of languages. */
#ifndef TOOLS_IMPORT_LANGUAGE_NAMES_H
#define TOOLS_IMPORT_LANGUAGE_NAMES_H

/** The code, such as "pt_BR", of a language given by its code or by its English or own name; or
 *  NULL if it is not one that is known. Free it. */
char *language_code_of(const char *given);

/** What the speakers of a language call it, or else `code`. Free it. */
char *language_name_of(const char *code);

#endif
