/* Stands in for a program of LLVM for Windows, such as clang.exe, by running the host's program of
 * the same name. It is a Winelib program, which can call both systems.
 *
 * Like the real clang.exe, it compiles for Microsoft's target unless it is told otherwise, has no C
 * library, and writes CRLF and backslashes. */
#include "paths.h"

#include <string.h>
#include <sys/wait.h>
#include <windows.h>

static void print(DWORD stream, const char *host_text) {
    g_autofree char *text = to_windows(host_text);
    g_autoptr(GString) lines = g_string_new(text);
    g_string_replace(lines, "\n", "\r\n", 0);
    WriteFile(GetStdHandle(stream), lines->str, (DWORD)lines->len, &(DWORD){0}, NULL);
}

static char *rule_for_windows(const char *host_rule) {
    return g_strdelimit(to_windows(host_rule), "/", '\\');
}

static void translate_file(const char *from, const char *to, char *(*translate)(const char *)) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(from, &text, NULL, NULL)) return;
    g_autofree char *translated = translate(text);
    g_file_set_contents(to, translated, -1, NULL);
}

static char *argument_for_host(const WCHAR *given) {
    g_autofree char *word = g_utf16_to_utf8(given, -1, NULL, NULL, NULL);
    if (*word && g_str_has_prefix(word + 1, ":\\")) g_strdelimit(word, "\\", '/');
    g_autofree char *translated = to_host(word);
    if (*word != '@') return g_steal_pointer(&translated);
    char *copy = g_strconcat(translated, ".host", NULL);
    translate_file(translated + 1, copy + 1, to_host);
    return copy;
}

int wmain(int argc, WCHAR **argv);
int wmain(int argc, WCHAR **argv) {
    g_autofree char *own = g_utf16_to_utf8(argv[0], -1, NULL, NULL, NULL);
    g_autofree char *name = g_path_get_basename(g_strdelimit(own, "\\", '/'));
    name[strcspn(name, ".")] = '\0';
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, name);
    if (strcmp(name, "clang") == 0)
        g_strv_builder_add_many(builder, "--target=x86_64-pc-windows-msvc",
                                "--sysroot=/nonexistent", NULL);
    for (int i = 1; i < argc; i++) {
        g_autofree char *word = argument_for_host(argv[i]);
        g_strv_builder_add(builder, word);
    }
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autofree char *printed = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &printed, &errors,
                      &status, NULL))
        return 1;
    for (char **word = words; word[1]; word++)
        if (strcmp(*word, "-MF") == 0) translate_file(word[1], word[1], rule_for_windows);
    print(STD_OUTPUT_HANDLE, printed);
    print(STD_ERROR_HANDLE, errors);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
