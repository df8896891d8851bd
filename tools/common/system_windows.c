#include "common/system.h"

#ifdef G_OS_WIN32

#include "common/path.h"
#include "common/regex.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, MOST_TRIES = 50, PAUSE_MILLISECONDS = 20 };
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static wchar_t *wide_of(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
}

static char *path_of(const wchar_t *wide) {
    g_autofree char *text = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
    return path_full(text ? text : "", NULL);
}

/* The console outlives the tool, and its shell expects the code page that it had. */
static UINT former_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(former_code_page);
}

static BOOL WINAPI on_interruption(DWORD event G_GNUC_UNUSED) {
    SetConsoleOutputCP(former_code_page);
    return false;
}

/* cmd.exe and PowerShell 5 pass on "C:\my game\" as it is, and Tab completes a folder so. By the
 * usual rule the last quote would be escaped, and the rest of the line would join the path. */
static GStrv arguments_given(void) {
    g_autoptr(GRegex) folder = g_regex_new("( \"[^\"]*[^\"\\\\])\\\\\"(?= |\\z)", 0, 0, NULL);
    g_autofree char *typed = g_utf16_to_utf8(GetCommandLineW(), -1, NULL, NULL, NULL);
    g_autofree char *mended =
        typed ? g_regex_replace(folder, typed, -1, 0, "\\1/\"", 0, NULL) : NULL;
    g_autofree wchar_t *line = wide_of(mended ? mended : "");
    int count = 0;
    wchar_t **words = CommandLineToArgvW(line, &count);
    GStrv arguments = g_new0(char *, (size_t)count + 1);
    for (int i = 0; i < count; i++) arguments[i] = g_utf16_to_utf8(words[i], -1, NULL, NULL, NULL);
    LocalFree((void *)words);
    return arguments;
}

GStrv system_start(char **argv G_GNUC_UNUSED) {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); /* Windows would buffer it for a file or a pipe. */
    former_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
        SetConsoleCtrlHandler(on_interruption, true);
    }
    return arguments_given();
}

/* This works on a folder too, and on a file that another program has locked. */
static HANDLE open_for_attributes(const wchar_t *path) {
    return CreateFileW(path, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Windows gives the path as it was typed, which may be a link. On a network drive, the true path
 * has no drive letter, and so is left alone. */
char *system_program(GError **error G_GNUC_UNUSED) {
    wchar_t typed[LONGEST_PATH] = {0}, found[LONGEST_PATH] = {0};
    GetModuleFileNameW(NULL, typed, LONGEST_PATH);
    HANDLE file = open_for_attributes(typed);
    GetFinalPathNameByHandleW(file, found, LONGEST_PATH, VOLUME_NAME_DOS);
    CloseHandle(file);
    const wchar_t *past_prefix = found + wcslen(L"\\\\?\\");
    return path_of(past_prefix[1] == ':' ? past_prefix : typed);
}

static char *file_in(const char *folder, const char *subfolder, const char *name) {
    if (!folder || !g_path_is_absolute(folder)) return NULL;
    g_autofree char *path = path_join(folder, subfolder, name);
    return system_status(path).is_regular ? path_full(path, NULL) : NULL;
}

/* Windows' own search would begin in the working folder, which may be a stranger's project. */
static char *find_on_path(const char *name) {
    g_auto(GStrv) folders = g_strsplit(g_getenv("PATH") ? g_getenv("PATH") : "", ";", -1);
    char *found = NULL;
    for (char **folder = folders; *folder && !found; folder++)
        found = file_in(g_strstrip(g_strdelimit(*folder, "\"", ' ')), "", name);
    return found;
}

static char *with_ending(const char *name) {
    return g_strconcat(name, strchr(name, '.') ? "" : ".exe", NULL);
}

/* LLVM's installer leaves the PATH alone unless it is asked. Up to version 22 it notes its folder.
 */
char *system_find_llvm(const char *name) {
    static const wchar_t *const keys[] = {L"SOFTWARE\\WOW6432Node\\LLVM\\LLVM",
                                          L"SOFTWARE\\LLVM\\LLVM"};
    g_autofree char *file = with_ending(name);
    char *found = find_on_path(file);
    for (size_t i = 0; i < G_N_ELEMENTS(keys) && !found; i++) {
        wchar_t noted[MAX_PATH];
        if (RegGetValueW(HKEY_LOCAL_MACHINE, keys[i], NULL, RRF_RT_REG_SZ, NULL, noted,
                         &(DWORD){sizeof noted}) != ERROR_SUCCESS)
            continue;
        g_autofree char *folder = path_of(noted);
        found = file_in(folder, "bin", file);
    }
    return found ? found : file_in(g_getenv("ProgramFiles"), "LLVM/bin", file);
}

bool system_has_terminal(void) {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Windows counts tenths of a microsecond from 1601. */
static int64_t microseconds_of(LARGE_INTEGER time) {
    return time.QuadPart / 10 - INT64_C(11644473600) * G_USEC_PER_SEC;
}

/* Network drives may number no files, or give a number to another file once it has been closed.
 * There the path has to serve. */
static uint64_t number_of(const char *path, const BY_HANDLE_FILE_INFORMATION *found) {
    g_autofree char *full = path_full(path, NULL);
    bool is_remote =
        full[1] != ':' || GetDriveTypeA((char[]){full[0], ':', '\\', 0}) == DRIVE_REMOTE;
    uint64_t number = (uint64_t)found->nFileIndexHigh << 32 | found->nFileIndexLow;
    if (number && !is_remote) return number;
    g_autofree char *folded = g_utf8_casefold(full, -1);
    return g_str_hash(folded);
}

/* stat gives whole seconds here, and no file's number. FAT keeps no time of change. */
file_status system_status(const char *path) {
    g_autofree wchar_t *wide = wide_of(path);
    HANDLE file = open_for_attributes(wide);
    if (file == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return (file_status){0};
    }
    BY_HANDLE_FILE_INFORMATION found = {0};
    FILE_BASIC_INFO times = {0};
    bool is_stored = GetFileType(file) == FILE_TYPE_DISK &&
                     GetFileInformationByHandle(file, &found) &&
                     GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    bool is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (file_status){
        .exists = true,
        .is_folder = is_folder,
        .is_regular = is_stored && !is_folder,
        .is_read_only = !is_folder && found.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
        .size = (int64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        .device = found.dwVolumeSerialNumber,
        .number = number_of(path, &found),
        .modified = microseconds_of(times.LastWriteTime),
        .changed =
            microseconds_of(times.ChangeTime.QuadPart ? times.ChangeTime : times.LastWriteTime)};
}

/* OneDrive's files are reparse points too, of another sort. */
bool system_is_link(const char *path) {
    g_autofree wchar_t *wide = wide_of(path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool system_link(const char *path, const char *second) {
    g_autofree wchar_t *existing = wide_of(path);
    g_autofree wchar_t *added = wide_of(second);
    return CreateHardLinkW(added, existing, NULL);
}

bool system_waits_for_file(int *tries) {
    if (++*tries > MOST_TRIES) return false;
    Sleep(PAUSE_MILLISECONDS);
    return true;
}

/* Programs are started here, since GLib would need a helper program for each, and cannot end one.
 */

struct subprocess {
    HANDLE process, job;
};

/* A program splits its own command line. Backslashes are doubled only before a quote. */
static wchar_t *command_line_of(const char *const *words) {
    g_autoptr(GRegex) special = g_regex_new("(\\\\*)(\"|\\z)", REGEX_BYTES, 0, NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *words; words++) {
        g_autofree char *doubled = g_regex_replace(special, *words, -1, 0, "\\1\\1\\2", 0, NULL);
        g_autoptr(GString) word = g_string_new(doubled);
        g_string_replace(word, "\"", "\\\"", 0);
        g_string_append_printf(line, "%s\"%s\"", line->len ? " " : "", word->str);
    }
    return wide_of(line->str);
}

/* The child inherits these three alone. With any other thread's pipe, it would keep that open. */
static bool create_process(const char *program, const char *const *words, const HANDLE streams[3],
                           PROCESS_INFORMATION *made) {
    HANDLE copies[3] = {0}, inherited[3], self = GetCurrentProcess();
    size_t count = 0;
    for (int i = 0; i < 3; i++)
        if (streams[i] != INVALID_HANDLE_VALUE &&
            DuplicateHandle(self, streams[i], self, &copies[i], 0, true, DUPLICATE_SAME_ACCESS))
            inherited[count++] = copies[i];
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    g_autofree void *attributes = g_malloc(size);
    InitializeProcThreadAttributeList(attributes, 1, 0, &size);
    if (count > 0)
        UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited,
                                  count * sizeof *inherited, NULL, NULL);
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = copies[0],
                             .hStdOutput = copies[1],
                             .hStdError = copies[2]},
                            attributes};
    g_autofree wchar_t *path = wide_of(program);
    g_autofree wchar_t *line = command_line_of(words);
    bool created = CreateProcessW(path, line, NULL, NULL, count > 0,
                                  EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED, NULL, NULL,
                                  &start.StartupInfo, made);
    DWORD cause = GetLastError();
    DeleteProcThreadAttributeList(attributes);
    while (count > 0) CloseHandle(inherited[--count]);
    SetLastError(cause);
    return created;
}

/* Takes over `input` and `output`, each of which is NULL for the tool's own. */
static subprocess *start(const char *const *words, HANDLE input, HANDLE output, GError **error) {
    HANDLE own[] = {input ? input : GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                    GetStdHandle(STD_ERROR_HANDLE)};
    g_autofree char *name = with_ending(words[0]);
    g_autofree char *program = strpbrk(words[0], "/\\") ? g_strdup(words[0]) : find_on_path(name);
    PROCESS_INFORMATION made = {0};
    SetLastError(ERROR_FILE_NOT_FOUND);
    if (!program ||
        !create_process(program, words, output ? (HANDLE[]){own[0], output, output} : own, &made)) {
        g_autofree char *cause = g_win32_error_message((int)GetLastError());
        mistake(error, words[0], 0, "this cannot be started (%s); check that it is installed",
                cause);
    }
    if (input) CloseHandle(input);
    if (output) CloseHandle(output);
    if (!made.hProcess) return NULL;

    subprocess started = {made.hProcess, CreateJobObjectW(NULL, NULL)};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(started.job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(started.job, started.process);
    ResumeThread(made.hThread);
    CloseHandle(made.hThread);
    return g_memdup2(&started, sizeof started);
}

int system_run(const char *const *words, GString *output, GError **error) {
    HANDLE reading = NULL, writing = NULL;
    CreatePipe(&reading, &writing, NULL, 0);
    g_autoptr(subprocess) program = start(words, NULL, writing, error);
    g_autoptr(GString) printed = g_string_new(NULL);
    char block[4096];
    for (DWORD size; ReadFile(reading, block, sizeof block, &size, NULL);)
        g_string_append_len(printed, block, size);
    CloseHandle(reading);
    g_string_replace(printed, "\r\n", "\n", 0);
    g_string_append(output, printed->str);
    int status = -1;
    if (program) child_has_ended(program, true, &status);
    return status;
}

subprocess *child_start(const char *const *words, const char *log, GError **error) {
    g_autofree wchar_t *wide = log ? wide_of(log) : NULL;
    return start(words, NULL,
                 log ? CreateFileW(wide, GENERIC_WRITE, SHARE_ALL, NULL, CREATE_ALWAYS, 0, NULL)
                     : NULL,
                 error);
}

static HANDLE served_input;
static SRWLOCK served_input_lock = SRWLOCK_INIT;

/* Every program on the console gets its events, each on a new thread. The tool has to outlast its
 * child, which would otherwise be ended before it had finished its files. */
static BOOL WINAPI outlast_child(DWORD event) {
    static volatile LONG count;
    if (InterlockedIncrement(&count) > 1) return false;
    AcquireSRWLockExclusive(&served_input_lock);
    if (served_input) CloseHandle(g_steal_pointer(&served_input));
    ReleaseSRWLockExclusive(&served_input_lock);
    /* After any other event, Windows ends the process as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return true;
}

void system_become(const char *const *words, GError **error) {
    subprocess *program = start(words, NULL, NULL, error);
    if (!program) return;
    SetConsoleCtrlHandler(outlast_child, true);
    int status = 0;
    child_has_ended(program, true, &status);
    exit(status);
}

subprocess *child_start_served(const char *const *words, GError **error) {
    enum { PIPE_SIZE = 1 << 16 };
    HANDLE reading = NULL;
    CreatePipe(&reading, &served_input, NULL, PIPE_SIZE);
    subprocess *served = start(words, reading, NULL, error);
    if (served) SetConsoleCtrlHandler(outlast_child, true);
    return served;
}

void child_send(subprocess *served G_GNUC_UNUSED, const void *bytes, size_t size) {
    AcquireSRWLockExclusive(&served_input_lock);
    if (served_input) WriteFile(served_input, bytes, (DWORD)size, &(DWORD){0}, NULL);
    ReleaseSRWLockExclusive(&served_input_lock);
}

bool child_ends_within(subprocess *served, int milliseconds) {
    return WaitForSingleObject(served->process, (DWORD)milliseconds) != WAIT_TIMEOUT;
}

bool child_has_ended(subprocess *program, bool waits, int *status) {
    DWORD code = 0;
    if (WaitForSingleObject(program->process, waits ? INFINITE : 0) == WAIT_TIMEOUT) return false;
    GetExitCodeProcess(program->process, &code);
    *status = (int)code;
    return true;
}

void child_free(subprocess *program) {
    TerminateProcess(program->process, EXIT_FAILURE);
    CloseHandle(program->job);
    WaitForSingleObject(program->process, INFINITE);
    CloseHandle(program->process);
    g_free(program);
}

#endif
