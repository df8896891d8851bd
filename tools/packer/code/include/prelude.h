/* The tool has libclang read this ahead of each file of a game. No game is compiled with it.
 *
 * The headers beside it stand in for the compiler's own, which need not be installed. Files are
 * read as for wasm32, where each type whose width differs between targets is a `long`, and no other
 * is. */
#define PH_GENERATED_ASSETS_H /* An old assets.h in the project must not count. */

#include <phosphor.h>

/* A script reads as a plain function here, with calls that mark its start and its waits. */
int ph_script_start_(void);
void ph_script_wait_(int32_t ticks);
#undef PH_SCRIPT
#undef PH_WAIT
#define PH_SCRIPT(self)                                                                            \
    switch (ph_script_start_())                                                                    \
    default:
#define PH_WAIT(self, time) ph_script_wait_(PH_TICKS_OF_(time))

/* A table gives each field's type as text, to which a row adds its length. The list of fields is
 * kept as text too, for fields.c to find mistakes in. */
#undef PH_TABLE_OF_
#undef PH_ROW_OF_
#undef PH_DECLARE_3
#undef PH_FIELDS
#define PH_TABLE_OF_(type) ((const void *)#type)
#define PH_ROW_OF_(item, columns) ((const void *)&#item[columns])
#define PH_DECLARE_3(...)
#define PH_FIELDS(name, ...)                                                                       \
    static const char *const ph_fields_of_##name = PH_AS_TEXT_(__VA_ARGS__);                       \
    PH_FIELDS_(name, __VA_ARGS__)
#define PH_AS_TEXT_(...) #__VA_ARGS__

/* libclang tells the type of sizeof's operand only if the operand is an expression. */
#define sizeof(...) sizeof(*(__typeof__(__VA_ARGS__) *)0)
