#include "builder/link.h"

#include "builder/output.h"
#include "common/path.h"
#include "common/regex.h"

#include <string.h>

static bool targets(const toolchain *tools, const char *target) {
    return strcmp(tools->target, target) == 0;
}

/* lld writes a draft beside its output, and takes each % in the whole path for a random digit of
 * that name. So a path that has one gets a copy of what is linked elsewhere. */
static bool link_to(const GPtrArray *words, const char *path, GString *output) {
    g_autofree char *folder = strchr(path, '%') ? g_dir_make_tmp("phosphor-XXXXXX", NULL) : NULL;
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *draft = folder ? path_join(path_from_system(folder), name) : g_strdup(path);
    g_autoptr(GPtrArray) command = words_add(words_extend(texts_new(), words), WORDS("-o", draft));
    g_autoptr(GError) error = NULL;
    bool linked =
        toolchain_run(command, path, output) && (!folder || output_copy(draft, path, &error));
    if (error) g_string_append_printf(output, "%s\n", error->message);
    if (folder) files_remove_tree(folder);
    return linked;
}

/* Any word of the command may name an input. If lld, or a library of the system, turns out to be
 * missing, the packages are installed and the link is tried once more. */
static bool run_linker(const toolchain *tools, const GPtrArray *words, const char *pack,
                       const char *path, GString *output) {
    g_autoptr(GPtrArray) inputs = words_add(words_extend(texts_new(), words), WORDS(pack));
    words_format(inputs, "%s/key.txt", tools->engine);
    if (!tools->for_cmake && output_is_current(path, words, inputs)) return true;

    gint64 started = g_get_real_time();
    size_t start = output->len;
    bool linked = link_to(words, path, output);
    if (!linked && g_regex_match_simple("invalid linker name|unable to (find|execute)|cannot open",
                                        output->str + start, REGEX_BYTES, 0)) {
        const char *group = targets(tools, "linux") && !tools->portable ? "game" : "compiler";
        process_install_packages(tools->home, tools->mode == MODE_SANITIZE ? "sanitize" : group);
        linked = link_to(words, path, g_string_truncate(output, start));
    }
    if (linked && !tools->for_cmake) output_record(path, words, inputs, started);
    return linked;
}

/* The path is quoted once for C, and once for the assembler. */
static void add_embedded_pack(const toolchain *tools, GPtrArray *command, const char *pack) {
    g_autofree char *once = g_strescape(pack, NULL);
    g_autofree char *twice = g_strescape(once, NULL);
    words_format(command, "-DPH_PACK_PATH=\"%s\"", twice);
    words_format(command, "%s/cmake/embed.c", tools->home);
}

static char *beside_pack(const link_request *request, const char *ending) {
    g_autofree char *folder = path_folder(request->pack);
    return g_strconcat(folder, "/", request->name, ending, NULL);
}

static bool link_for_target(const toolchain *tools, const link_request *request, GString *output,
                            GError **error) {
    g_autoptr(GPtrArray) command = toolchain_command(tools, WORDS("link", "program"));
    words_extend(command, request->inputs);
    if (targets(tools, "dos")) {
        /* The .elf keeps the symbols, for finding the address of a crash. */
        g_autofree char *elf = beside_pack(request, ".elf");
        g_autofree char *image = beside_pack(request, ".bin");
        if (!run_linker(tools, command, NULL, elf, output)) return false;
        words_add(command, WORDS("-Wl,--oformat=binary"));
        return run_linker(tools, command, NULL, image, output) &&
               dos_write_program(tools, request, image, error);
    }
    if (targets(tools, "web")) {
        g_autofree char *wasm = beside_pack(request, ".wasm");
        /* With any other level last, clang would run Binaryen on machines that have it. */
        words_add(command, WORDS("-O0"));
        return run_linker(tools, command, NULL, wasm, output) &&
               web_write_page(tools, request, wasm, error);
    }
    if (targets(tools, "windows")) {
        g_autofree char *resources = beside_pack(request, ".res");
        if (!windows_write_resources(tools, request, resources, error)) return false;
        words_add(command, WORDS(resources));
    }
    add_embedded_pack(tools, command, request->pack);
    return run_linker(tools, command, request->pack, request->program, output);
}

bool link_program(const toolchain *tools, const link_request *request, GString *output) {
    g_autoptr(GError) error = NULL;
    bool linked = link_for_target(tools, request, output, &error);
    if (error) g_string_append_printf(output, "%s\n", error->message);
    return linked;
}

bool link_module(const toolchain *tools, const GPtrArray *objects, const char *module,
                 GString *output) {
    g_autoptr(GPtrArray) command = toolchain_command(tools, WORDS("link", "module"));
    return run_linker(tools, words_extend(command, objects), NULL, module, output);
}

ph_settings link_pack_settings(GBytes *pack) {
    const ph_pack_header *header = g_bytes_get_data(pack, NULL);
    const ph_chunk *chunks = (const ph_chunk *)(header + 1);
    ph_settings settings = PH_DEFAULT_SETTINGS;
    for (const ph_chunk *chunk = chunks; chunk < chunks + header->chunk_count; chunk++)
        if (chunk->type == PH_CHUNK_SETTINGS)
            memcpy(&settings, (const char *)header + chunk->offset, sizeof settings);
    return settings;
}
