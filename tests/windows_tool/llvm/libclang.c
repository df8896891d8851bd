/* Stands in for libclang.dll, by passing each call on to the host's libclang. It is a Winelib
 * module. Like the real one, it gives files' names with backslashes. */
#include "paths.h"

#define CINDEX_NO_EXPORTS
#include <clang-c/Index.h>
#include <stdint.h>

#define FOR_WINDOWS __attribute__((ms_abi))

/* libclang would take over wine's signals. */
__attribute__((constructor)) static void leave_signals_alone(void) {
    g_setenv("LIBCLANG_DISABLE_CRASH_RECOVERY", "1", TRUE);
}

/* A callback of the tool's, which follows Windows' rules for calls. */
typedef struct callback {
    void *function;
    CXClientData data;
} callback;

static enum CXChildVisitResult on_child(CXCursor cursor, CXCursor parent, CXClientData context) {
    typedef FOR_WINDOWS enum CXChildVisitResult visitor(CXCursor, CXCursor, CXClientData);
    const callback *own = context;
    return ((visitor *)own->function)(cursor, parent, own->data);
}

static unsigned visit_children(CXCursor parent, CXCursorVisitor visitor, CXClientData data) {
    return clang_visitChildren(parent, on_child, &(callback){(void *)visitor, data});
}

static enum CXVisitorResult on_field(CXCursor cursor, CXClientData context) {
    typedef FOR_WINDOWS enum CXVisitorResult visitor(CXCursor, CXClientData);
    const callback *own = context;
    return ((visitor *)own->function)(cursor, own->data);
}

static unsigned visit_fields(CXType type, CXFieldVisitor visitor, CXClientData data) {
    return clang_Type_visitFields(type, on_field, &(callback){(void *)visitor, data});
}

static void on_inclusion(CXFile file, CXSourceLocation *stack, unsigned depth,
                         CXClientData context) {
    typedef FOR_WINDOWS void visitor(CXFile, CXSourceLocation *, unsigned, CXClientData);
    const callback *own = context;
    ((visitor *)own->function)(file, stack, depth, own->data);
}

static void get_inclusions(CXTranslationUnit unit, CXInclusionVisitor visitor, CXClientData data) {
    clang_getInclusions(unit, on_inclusion, &(callback){(void *)visitor, data});
}

static const char *kept_for_host(const char *text) {
    g_autofree char *translated = to_host(text);
    return g_intern_string(translated);
}

static CXFile get_file(CXTranslationUnit unit, const char *path) {
    return clang_getFile(unit, kept_for_host(path));
}

/* The tool asks for the same few names very often. libclang frees no string whose flags are 0. */
static CXString get_file_name(CXFile file) {
    static _Thread_local const char *last_asked, *last_given;
    CXString name = clang_getFileName(file);
    const char *path = clang_getCString(name) ? clang_getCString(name) : "";
    if (g_strcmp0(path, last_asked) != 0) {
        g_autofree char *translated = to_windows(path);
        last_asked = g_intern_string(path);
        last_given = g_intern_string(g_strdelimit(translated, "/", '\\'));
    }
    clang_disposeString(name);
    return (CXString){last_given, 0};
}

static CXTranslationUnit parse(CXIndex index, const char *path, const char *const *flags,
                               int flag_count, struct CXUnsavedFile *files, unsigned file_count,
                               unsigned options) {
    g_autofree const char **host_flags = g_new(const char *, (size_t)flag_count);
    for (int i = 0; i < flag_count; i++) host_flags[i] = kept_for_host(flags[i]);
    g_autofree struct CXUnsavedFile *host_files = g_new(struct CXUnsavedFile, file_count);
    /* The length is a `long`, which has 32 bits on Windows. */
    for (unsigned i = 0; i < file_count; i++)
        host_files[i] = (struct CXUnsavedFile){kept_for_host(files[i].Filename), files[i].Contents,
                                               (uint32_t)files[i].Length};
    return clang_parseTranslationUnit(index, kept_for_host(path), host_flags, flag_count,
                                      host_files, file_count, options);
}

#define clang_visitChildren visit_children
#define clang_Type_visitFields visit_fields
#define clang_getInclusions get_inclusions
#define clang_getFile get_file
#define clang_getFileName get_file_name
#define clang_parseTranslationUnit parse

#define CALL(result, name, parameters, arguments)                                                  \
    FOR_WINDOWS result forward_##name parameters;                                                  \
    FOR_WINDOWS result forward_##name parameters {                                                 \
        return name arguments;                                                                     \
    }
#include "packer/code/libclang_calls.h"
