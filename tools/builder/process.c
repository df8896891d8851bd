#include "builder/process.h"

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
    char **words = (char **)ended->pdata;
    g_autofree char *printed = NULL;
    g_autofree char *errors = NULL;
    g_autoptr(GError) cause = NULL;
    int status = 0;
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | (output ? 0 : G_SPAWN_CHILD_INHERITS_STDIN);
    bool started = g_spawn_sync(NULL, words, NULL, flags, NULL, NULL, output ? &printed : NULL,
                                output ? &errors : NULL, &status, &cause);
    if (output && started) g_string_append_printf(output, "%s%s", printed, errors);
    if (output && !started)
        g_string_append_printf(output, "%s: %s; check that it is installed\n", words[0],
                               cause->message);
    return started && status == 0;
}

void process_install_packages(const char *home, const char *group) {
    g_autofree char *script = g_build_filename(home, "scripts", "need", NULL);
    g_autoptr(GPtrArray) command = words_add(texts_new(), WORDS(script, group));
    process_run(command, NULL);
}
