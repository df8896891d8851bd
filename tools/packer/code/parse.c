#include "packer/code/passes.h"
#include "packer/files.h"

#include <phosphor/id.h>
#include <string.h>

/* The warnings that mean a game would differ between targets, or crash, and what to do. */
static const char *const refused_warnings[][2] = {
    {"-Wunsequenced", "compilers order these differently, so use two statements"},
    {"-Wuninitialized", "give it a value where it is declared"},
    {"-Wsometimes-uninitialized", "give it a value where it is declared"},
    {"-Wshift-count-overflow", "targets differ in the result, so shift an int64_t or by less"},
    {"-Wshift-count-negative", "targets differ in the result, so shift the other way"},
    {"-Wformat", "make the format and the arguments agree, with %% for a percent sign, %lld for an "
                 "int64_t and %zu for a size_t"},
    {"-Wformat-insufficient-args", "give the argument, or write %% for a percent sign"},
    {"-Wformat-invalid-specifier", "write %% for a percent sign"},
};

/* clang-format off */
static const char *const fixed_flags[] = {
    "--target=wasm32", "-U__wasm", "-U__wasm__", "-U__wasm32", "-U__wasm32__",
    "-std=gnu17", "-ffreestanding", "-fwrapv", "-nostdinc",
    "-fno-spell-checking", "-ferror-limit=0", "-Wno-everything"};
/* clang-format on */

static bool is_id(const char *name) {
    static const char *const prefixes[] = {"SPRITE_", "ANIM_",  "EVENT_", "SHAPE_",   "FONT_",
                                           "LEVEL_",  "SOUND_", "MUSIC_", "TILESET_", "DATA_"};
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        if (g_str_has_prefix(name, prefixes[i])) return true;
    return false;
}

bool is_generated_name(const char *name) {
    return is_id(name) || g_str_has_suffix(name, "_kind") || g_str_has_suffix(name, "_scene");
}

static void declare(GString *header, const char *name) {
    if (is_id(name))
        g_string_append_printf(header, "#define %s 0x%08xU\n", name, ph_id_of(name));
    else if (g_str_has_prefix(name, "ph_type_"))
        g_string_append_printf(header, "static const ph_type %s;\n", name);
    else if (is_generated_name(name))
        g_string_append_printf(header, "extern const ph%s %s;\n", strrchr(name, '_'), name);
    else
        g_string_append_printf(header, "#define %s 0\n", name);
}

static void add_text(GArray *files, const char *path, const char *text) {
    struct CXUnsavedFile file = {path, text, (unsigned long)strlen(text)};
    g_array_append_val(files, file);
}

static CXTranslationUnit run_clang(const parsed_file *parsed, const char *const *flags,
                                   const source_text *salvaged, const char *stand_in) {
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(struct CXUnsavedFile));
    for (const source_text *header = engine_headers; header->path; header++)
        add_text(files, headers_path(header->path), header->text);
    add_text(files, headers_path(HEADERS_STAND_IN), stand_in);
    for (; salvaged && salvaged->path; salvaged++) add_text(files, salvaged->path, salvaged->text);

    g_autoptr(GArray) words = g_array_new(false, false, sizeof(char *));
    g_array_append_vals(words, fixed_flags, G_N_ELEMENTS(fixed_flags));
    /* The tool's copy of the engine's headers comes before any that the build names. */
    const char *headers[] = {"-I",       headers_folder(),
                             "-include", headers_path("prelude.h"),
                             "-include", headers_path(HEADERS_STAND_IN)};
    g_array_append_vals(words, headers, G_N_ELEMENTS(headers));
    for (size_t i = 0; i < G_N_ELEMENTS(refused_warnings); i++)
        g_array_append_val(words, refused_warnings[i][0]);
    g_array_append_vals(words, flags, g_strv_length((char **)flags));
    /* clang would take such a name for an option. */
    g_autofree char *path = g_strconcat(parsed->path[0] == '-' ? "./" : "", parsed->path, NULL);
    return clang_parseTranslationUnit(
        parsed->index, path, (void *)words->data, (int)words->len, (void *)files->data, files->len,
        CXTranslationUnit_KeepGoing | CXTranslationUnit_DetailedPreprocessingRecord);
}

/* A header in quotes is one of the game's own. */
static bool is_quoted(const parsed_file *parsed, CXSourceLocation header_name) {
    CXFile file = NULL;
    unsigned offset = 0;
    clang_getFileLocation(header_name, &file, NULL, NULL, &offset);
    return file && clang_getFileContents(parsed->clang, file, NULL)[offset] == '"';
}

/* A warning that a #pragma has made an error leaves the syntax tree whole, and does not count. */
static bool is_error(CXDiagnostic said) {
    return clang_getDiagnosticSeverity(said) >= CXDiagnostic_Error &&
           !g_str_has_prefix(clang_text(clang_getDiagnosticOption(said, NULL)), "-W");
}

/* Lists the errors, and declares the missing names that assets.h could supply, or with `any` all of
 * them. True if that has added to the stand-in. */
static bool declare_missing(parsed_file *parsed, GString *stand_in, GHashTable *declared,
                            bool any) {
    static const char start[] = "use of undeclared identifier '";
    size_t length = stand_in->len;
    g_array_set_size(parsed->errors, 0);
    for (unsigned i = 0, count = clang_getNumDiagnostics(parsed->clang); i < count; i++) {
        CXDiagnostic said = clang_getDiagnostic(parsed->clang, i);
        const char *text = clang_text(clang_getDiagnosticSpelling(said));
        source_line where = line_of(clang_getDiagnosticLocation(said));
        if (is_error(said)) g_array_append_val(parsed->errors, where);
        if (g_str_has_suffix(text, "file not found") &&
            is_quoted(parsed, clang_getDiagnosticLocation(said)))
            parsed->unit->may_hide_kinds = true;
        clang_disposeDiagnostic(said);
        if (!g_str_has_prefix(text, start)) continue;
        g_autofree char *name = g_strndup(text + strlen(start), strcspn(text + strlen(start), "'"));
        if (!(any || is_generated_name(name)) || !g_hash_table_add(declared, g_strdup(name)))
            continue;
        declare(stand_in, name);
        if (!is_generated_name(name)) continue;
        unit_add_use(parsed->unit, name, where.file, where.line);
        g_ptr_array_add(parsed->unit->undeclared, g_strdup(name));
        g_ptr_array_add(parsed->unit->undeclared_lines,
                        g_strdup_printf("%s:%u", where.file, where.line));
    }
    return stand_in->len > length;
}

static enum CXChildVisitResult add_declaration(CXCursor cursor, CXCursor parent G_GNUC_UNUSED,
                                               CXClientData context) {
    parsed_file *parsed = context;
    if (clang_isDeclaration(cursor.kind) &&
        !is_engine_file(line_of(clang_getCursorLocation(cursor)).file))
        g_ptr_array_add(parsed->declarations, node_build(cursor, parsed->symbols));
    return CXChildVisit_Continue;
}

parsed_file *parse_file(code_unit *unit, const char *path, const char *const *flags,
                        const source_text *salvaged) {
    /* libclang sets itself up when the first index is made, with no lock. */
    static GMutex lock;
    g_mutex_lock(&lock);
    CXIndex index = clang_createIndex(false, false);
    g_mutex_unlock(&lock);
    parsed_file *parsed = g_new(parsed_file, 1);
    *parsed = (parsed_file){path,
                            unit,
                            index,
                            NULL,
                            g_ptr_array_new_with_free_func((GDestroyNotify)node_free),
                            symbols_new(),
                            g_array_new(false, false, sizeof(source_line))};
    g_autoptr(GString) stand_in = g_string_new(NULL);
    g_autoptr(GHashTable) declared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* One error can hide the next, so this may take more than two turns. */
    do {
        clang_disposeTranslationUnit(parsed->clang);
        parsed->clang = run_clang(parsed, flags, salvaged, stand_in->str);
    } while (parsed->clang && declare_missing(parsed, stand_in, declared, salvaged));
    unit->has_errors = unit->has_errors || !parsed->clang || parsed->errors->len > 0;
    if (!parsed->clang) {
        refuse(unit->refusals, (source_line){path, 1},
               "libclang could not read this file; check it, and any -D and -I options");
        parsed_file_free(parsed);
        return NULL;
    }
    clang_visitChildren(clang_getTranslationUnitCursor(parsed->clang), add_declaration, parsed);
    return parsed;
}

void parsed_file_free(parsed_file *parsed) {
    g_ptr_array_unref(parsed->declarations);
    g_hash_table_unref(parsed->symbols);
    g_array_unref(parsed->errors);
    clang_disposeTranslationUnit(parsed->clang);
    clang_disposeIndex(parsed->index);
    g_free(parsed);
}

bool parsed_has_error_in(const parsed_file *parsed, const node *declaration) {
    CXSourceRange extent = clang_getCursorExtent(declaration->cursor);
    source_line start = line_of(clang_getRangeStart(extent)),
                end = line_of(clang_getRangeEnd(extent));
    for (guint i = 0; i < parsed->errors->len; i++) {
        source_line error = g_array_index(parsed->errors, source_line, i);
        if (error.file == start.file && error.line >= start.line && error.line <= end.line)
            return true;
    }
    return clang_isInvalidDeclaration(declaration->cursor);
}

void check_warnings(const parsed_file *parsed) {
    GPtrArray *refusals = parsed->unit->refusals;
    for (unsigned i = 0, count = clang_getNumDiagnostics(parsed->clang); i < count; i++) {
        CXDiagnostic said = clang_getDiagnostic(parsed->clang, i);
        const char *option = clang_text(clang_getDiagnosticOption(said, NULL));
        source_line where = line_of(clang_getDiagnosticLocation(said));
        if (is_error(said) && !is_refused(parsed->unit->errors, where))
            refuse(parsed->unit->errors, where, "%s",
                   clang_text(clang_getDiagnosticSpelling(said)));
        for (size_t n = 0; n < G_N_ELEMENTS(refused_warnings); n++)
            if (strcmp(option, refused_warnings[n][0]) == 0 && !is_refused(refusals, where))
                refuse(refusals, where, "%s; %s", clang_text(clang_getDiagnosticSpelling(said)),
                       refused_warnings[n][1]);
        clang_disposeDiagnostic(said);
    }
}
