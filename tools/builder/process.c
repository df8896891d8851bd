#include "builder/process.h"

#include "common/path.h"

#include <stdio.h>

GPtrArray *words_add(GPtrArray *command, const char *const *words) {
    for (; *words; words++) g_ptr_array_add(command, g_strdup(*words));
    return command;
}

GPtrArray *words_extend(GPtrArray *command, const GPtrArray *words) {
    for (guint i = 0; i < words->len; i++) g_ptr_array_add(command, g_strdup(words->pdata[i]));
    return command;
}

void words_format(GPtrArray *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(command, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

bool process_run(const GPtrArray *command, GString *output) {
    g_autoptr(GPtrArray) ended = words_extend(g_ptr_array_new_with_free_func(g_free), command);
    g_ptr_array_add(ended, NULL);
    const char *const *words = (const char *const *)ended->pdata;
    g_autoptr(GError) error = NULL;
    int status = output ? system_run(words, output, &error) : -1;
    g_autoptr(subprocess) program = output ? NULL : child_start(words, NULL, NULL);
    if (program) child_has_ended(program, true, &status);
    if (error) g_string_append_printf(output, "%s\n", error->message);
    return status == 0;
}

void process_install_packages(const char *home, const char *group) {
    if (SYSTEM_IS_WINDOWS) return;
    g_autofree char *script = path_join(home, "scripts", "need");
    g_autoptr(GPtrArray) command = words_add(texts_new(), WORDS(script, group));
    process_run(command, NULL);
}
