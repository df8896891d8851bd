#include "packer/code/unit.h"

#include "common/intern.h"
#include "packer/code/passes.h"
#include "packer/files.h"

static GArray *array_of(size_t size) {
    return g_array_new(false, true, (guint)size);
}

/* A unit's lists of texts, as an initializer. */
#define TEXTS_OF(unit)                                                                             \
    {                                                                                              \
        &(unit)->inputs, &(unit)->digests, &(unit)->scenes, &(unit)->mentions, &(unit)->left_out,  \
            &(unit)->tested, &(unit)->strings, &(unit)->color_lines, &(unit)->refusals,            \
            &(unit)->warnings, &(unit)->if_alone, &(unit)->defined, &(unit)->needed,               \
            &(unit)->needed_lines, &(unit)->uses, &(unit)->use_lines, &(unit)->errors,             \
            &(unit)->undeclared, &(unit)->undeclared_lines                                         \
    }

code_unit *unit_new(void) {
    code_unit *unit = g_new(code_unit, 1);
    *unit = (code_unit){.kinds = array_of(sizeof(unit_kind)),
                        .fields = array_of(sizeof(unit_field)),
                        .enumerators = array_of(sizeof(unit_enumerator)),
                        .colors = array_of(sizeof(uint32_t)),
                        .ambient_colors = array_of(sizeof(uint32_t)),
                        .light_colors = array_of(sizeof(uint32_t)),
                        .texts = array_of(sizeof(unit_text)),
                        .readings = array_of(sizeof(unit_reading)),
                        .links = array_of(sizeof(unit_link)),
                        .steps = array_of(sizeof(unit_step)),
                        .operands = array_of(sizeof(unit_operands))};
    GPtrArray **texts[] = TEXTS_OF(unit);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) *texts[i] = texts_new();
    return unit;
}

void unit_free(code_unit *unit) {
    GPtrArray **texts[] = TEXTS_OF(unit);
    GArray *arrays[] = {unit->links,    unit->kinds,          unit->fields,      unit->enumerators,
                        unit->colors,   unit->steps,          unit->operands,    unit->texts,
                        unit->readings, unit->ambient_colors, unit->light_colors};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_ptr_array_unref(*texts[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) g_array_unref(arrays[i]);
    g_free(unit);
}

void unit_add_use(code_unit *unit, const char *name, const char *file, uint32_t line) {
    g_ptr_array_add(unit->mentions, g_strdup(name));
    g_ptr_array_add(unit->uses, g_strdup(name));
    g_ptr_array_add(unit->use_lines, line ? g_strdup_printf("%s:%u", file, line) : g_strdup(file));
}

static void note_input(CXFile file, CXSourceLocation *stack G_GNUC_UNUSED,
                       unsigned depth G_GNUC_UNUSED, CXClientData context) {
    const parsed_file *parsed = context;
    const char *path = file_path(file);
    size_t size = 0;
    const char *text = clang_getFileContents(parsed->clang, file, &size);
    if (!text || is_engine_file(path)) return;
    g_ptr_array_add(parsed->unit->inputs, g_strdup(path));
    g_ptr_array_add(parsed->unit->digests, cache_digest_of(text, size));
    parsed->unit->token_hash += hash_tokens(parsed, file);
}

void unit_read(code_unit *unit, const char *path, const char *const *flags) {
    g_autoptr(parsed_file) parsed = parse_file(unit, path, flags, NULL);
    if (!parsed) return;
    clang_getInclusions(parsed->clang, note_input, parsed);
    for (const char *const *flag = flags; *flag; flag++) {
        g_autofree char *macro = g_strndup(*flag, strcspn(*flag, "="));
        if (g_str_has_prefix(macro, "-D") && is_generated_name(macro + 2))
            unit_add_use(unit, macro + 2, path, 0);
    }
    note_left_out(parsed);
    if (unit->has_errors) salvage_declarations(parsed, flags);
    note_declarations(parsed);
    note_links(parsed);

    check_headers(parsed);
    check_fields(parsed);
    check_warnings(parsed);
    check_fixed_point(parsed);
    for (guint i = 0; i < parsed->declarations->len; i++) {
        const node *declaration = parsed->declarations->pdata[i];
        /* What clang makes of a declaration with an error may not be what was meant. */
        if (parsed_has_error_in(parsed, declaration)) continue;
        node_walk(declaration, check_globals, unit);
        node_walk(declaration, check_long, unit);
        node_walk(declaration, check_widths, unit);
        node_walk(declaration, check_formats, unit);
        node_walk(declaration, check_linking, unit);
        note_steps(declaration, path, unit);
    }
}

static void archive_name(archive *file, const char **name) {
    g_autofree char *text = archive_loading(file) ? NULL : g_strdup(*name);
    archive_text(file, &text);
    *name = text_intern(text);
}

/* An array of structs, each with interned strings at `offsets`. */
static void archive_rows(archive *file, GArray *rows, const size_t *offsets, size_t count) {
    archive_array(file, rows);
    for (size_t row = 0; row < rows->len; row++) {
        char *start = rows->data + row * g_array_get_element_size(rows);
        for (size_t i = 0; i < count; i++) archive_name(file, (void *)(start + offsets[i]));
    }
}
#define ARCHIVE_ROWS(file, rows, ...)                                                              \
    archive_rows(file, rows, (size_t[]){__VA_ARGS__}, G_N_ELEMENTS(((size_t[]){__VA_ARGS__})))

void unit_describe(archive *file, void *object) {
    code_unit *unit = object;
    GPtrArray **texts[] = TEXTS_OF(unit);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) archive_texts(file, *texts[i]);
    archive_array(file, unit->colors);
    archive_array(file, unit->ambient_colors);
    archive_array(file, unit->light_colors);
    archive_name(file, &unit->menu_font);
    ARCHIVE_VALUE(file, unit->takes_typing);
    ARCHIVE_VALUE(file, unit->blend_modes);
    ARCHIVE_VALUE(file, unit->token_hash);
    ARCHIVE_ROWS(file, unit->texts, offsetof(unit_text, text), offsetof(unit_text, file),
                 offsetof(unit_text, font));
    ARCHIVE_ROWS(file, unit->readings, offsetof(unit_reading, table), offsetof(unit_reading, data),
                 offsetof(unit_reading, file));
    ARCHIVE_ROWS(file, unit->kinds, offsetof(unit_kind, name), offsetof(unit_kind, table),
                 offsetof(unit_kind, sprite), offsetof(unit_kind, anim));
    ARCHIVE_ROWS(file, unit->fields, offsetof(unit_field, table), offsetof(unit_field, name),
                 offsetof(unit_field, type), offsetof(unit_field, former_names));
    ARCHIVE_ROWS(file, unit->enumerators, offsetof(unit_enumerator, type),
                 offsetof(unit_enumerator, name));
    ARCHIVE_ROWS(file, unit->links, offsetof(unit_link, from), offsetof(unit_link, to));
    ARCHIVE_ROWS(file, unit->steps, offsetof(unit_step, name), offsetof(unit_step, arguments),
                 offsetof(unit_step, file));
    ARCHIVE_ROWS(file, unit->operands, offsetof(unit_operands, file));
}
