/* Of the numbers in libclang's headers, only that of CXCursor_TranslationUnit has changed since
 * version 14, and the tool does not use it. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_DEFAULT */
#endif
#include "packer/code/libclang.h"

#include "common/system.h"

typedef void (*any_call)(void);

#ifdef G_OS_WIN32
#include <windows.h>

static HMODULE library;

static any_call find_call(const char *name) {
    return (any_call)GetProcAddress(library, name);
}

/* Each call is defined here, and goes on to the library's. */
#define CALL(result, name, parameters, arguments)                                                  \
    static __typeof__(name) *loaded_##name;                                                        \
    result name parameters {                                                                       \
        return loaded_##name arguments;                                                            \
    }
#include "packer/code/libclang_calls.h"
#undef CALL

static bool open_library(GError **error) {
    g_autofree char *path = system_find_llvm("libclang.dll");
    if (!path)
        return mistake(error, "libclang.dll", 0, "this is not installed; " SYSTEM_LLVM_ADVICE);
    g_autofree wchar_t *wide = g_utf8_to_utf16(g_strdelimit(path, "/", '\\'), -1, NULL, NULL, NULL);
    library = LoadLibraryExW(wide, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!library) {
        g_autofree char *cause = g_win32_error_message((int)GetLastError());
        return mistake(error, path, 0,
                       "this cannot be loaded (%s); take any LLVM that is not for x64 off the "
                       "Path, or " SYSTEM_LLVM_ADVICE,
                       cause);
    }
    bool is_whole = true;
#define CALL(result, name, parameters, arguments)                                                  \
    is_whole = is_whole && (loaded_##name = (__typeof__(name) *)find_call(#name));
#include "packer/code/libclang_calls.h"
    return is_whole || mistake(error, path, 0, "this is older than LLVM 14; " SYSTEM_LLVM_ADVICE);
}
#else
#include <dlfcn.h>

static any_call find_call(const char *name) {
    return (any_call)dlsym(RTLD_DEFAULT, name);
}

static bool open_library(GError **error G_GNUC_UNUSED) {
    return true;
}
#endif

/* These came with version 17. */
typedef unsigned operator_call(CXCursor cursor);
static operator_call *unary_kind, *binary_kind;

bool libclang_load(GError **error) {
    if (!open_library(error)) return false;
    unary_kind = (operator_call *)find_call("clang_getCursorUnaryOperatorKind");
    binary_kind = (operator_call *)find_call("clang_getCursorBinaryOperatorKind");
    return true;
}

unsigned libclang_operator(CXCursor cursor) {
    bool is_unary = cursor.kind == CXCursor_UnaryOperator;
    if (unary_kind) return (is_unary ? unary_kind : binary_kind)(cursor)-1;
    /* In versions 14 to 16, which no longer change, the cursor points to a clang::Expr, and the
     * number follows the first 18 bits of that. */
    return *(const uint32_t *)cursor.data[1] >> 18 & (is_unary ? 31 : 63);
}
