#include "builder/compile.h"

#include "builder/output.h"
#include "common/parallel.h"
#include "common/path.h"
#include "common/regex.h"

#include <jansson.h>
#include <string.h>

static char *object_of(const game_build *build, const char *source) {
    return g_strconcat(build->generated, "/objects", source + strlen(build->project), ".o", NULL);
}

static GPtrArray *command_for(const game_build *build, const char *source) {
    GPtrArray *command = toolchain_command(build->tools, WORDS("compile", "game", "tool"));
    /* An export says nothing of where the project was. */
    if (build->mode == MODE_RELEASE)
        words_format(command, "-fmacro-prefix-map=%s/=", build->project);
    g_autofree char *object = object_of(build, source);
    return words_add(
        command, WORDS("-I", build->generated, "-I", build->project, "-c", source, "-o", object));
}

bool compile_write_database(const game_build *build, const GPtrArray *sources, GError **error) {
    json_t *entries = json_array();
    for (guint i = 0; i < sources->len; i++) {
        g_autoptr(GPtrArray) command = command_for(build, sources->pdata[i]);
        json_t *words = json_array();
        for (guint n = 0; n < command->len; n++)
            json_array_append_new(words, json_string(command->pdata[n]));
        json_array_append_new(entries, json_pack("{s:s, s:s, s:o}", "directory", build->project,
                                                 "file", sources->pdata[i], "arguments", words));
    }
    g_autofree char *text = json_dumps(entries, JSON_INDENT(2));
    json_decref(entries);
    g_autofree char *path = path_join(build->project, "build/compile_commands.json");
    return files_remake(path, text, strlen(text), error);
}

/* The files that an object was compiled from, as clang has listed them in `list`. That is a rule
 * for make, in which a backslash escapes a space or a #, and $ is doubled. */
static GPtrArray *inputs_of(const char *list) {
    GPtrArray *inputs = texts_new();
    g_autofree char *rule = NULL;
    if (!g_file_get_contents(list, &rule, NULL, NULL)) return inputs;
    g_autoptr(GRegex) gap =
        g_regex_new("(?:(?<!\\\\)[ \\r\\n]|\\\\\\r?\\n)+", REGEX_BYTES, 0, NULL);
    g_autoptr(GRegex) escape = g_regex_new("\\\\(?=[ #])|\\$(?=\\$)", REGEX_BYTES, 0, NULL);
    g_auto(GStrv) words = g_regex_split(gap, rule, 0);
    for (char **word = words; *word; word++)
        if (word != words && **word)
            g_ptr_array_add(inputs, path_from_system(g_regex_replace_literal(escape, *word, -1, 0,
                                                                             "", 0, NULL)));
    return inputs;
}

static bool compile_source(const game_build *build, const char *source, GString *output) {
    g_autofree char *object = object_of(build, source);
    g_autofree char *list = g_strconcat(object, ".d", NULL);
    g_autoptr(GPtrArray) command =
        words_add(command_for(build, source), WORDS("-MD", "-MT", "object", "-MF", list));
    g_autoptr(GPtrArray) former_inputs = inputs_of(list);
    if (output_is_current(object, command, former_inputs)) return true;

    g_autofree char *folder = path_folder(object);
    g_mkdir_with_parents(folder, 0777);
    gint64 started = g_get_real_time();
    if (!toolchain_run(command, object, output)) return false;
    g_autoptr(GPtrArray) inputs = inputs_of(list);
    output_record(object, command, inputs, started);
    return true;
}

typedef struct job {
    const game_build *build;
    const char *source;
    GString *output;
    bool compiled;
} job;

static void run_job(int index, void *jobs) {
    job *own = (job *)jobs + index;
    own->compiled = compile_source(own->build, own->source, own->output);
}

GPtrArray *compile_sources(const game_build *build, const GPtrArray *sources) {
    g_autofree job *jobs = g_new(job, sources->len);
    for (guint i = 0; i < sources->len; i++)
        jobs[i] = (job){build, sources->pdata[i], g_string_new(NULL), false};
    parallel_each((int)sources->len, run_job, jobs);

    g_autoptr(GPtrArray) objects = texts_new();
    for (guint i = 0; i < sources->len; i++) {
        g_string_append(build->output, jobs[i].output->str);
        g_string_free(jobs[i].output, true);
        if (jobs[i].compiled) g_ptr_array_add(objects, object_of(build, jobs[i].source));
    }
    return objects->len == sources->len ? g_steal_pointer(&objects) : NULL;
}
