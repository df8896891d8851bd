#include "platform/hosted/replace.h"

#ifdef _WIN32

#include <errno.h>
#include <io.h>
#include <windows.h>

enum { MAX_TRIES = 25, WAIT_MILLISECONDS = 10 };

/* Virus scanners, indexers and backups hold each new file for a moment. */
static bool try_again(int *tries, bool busy) {
    if (!busy || ++*tries == MAX_TRIES) return false;
    Sleep(WAIT_MILLISECONDS);
    return true;
}

/* The whole path of a device, such as NUL or CON, starts in a way of its own. */
bool ph_replace_find(char path[PH_HOSTED_PATH_SIZE]) {
    char whole[PH_HOSTED_PATH_SIZE] = "";
    GetFullPathNameA(path, sizeof whole, whole, NULL);
    return strncmp(whole, "\\\\.\\", 4) != 0;
}

/* A new file has the permissions of its folder, and a read-only one refuses to be replaced. */
FILE *ph_replace_begin(const char *temporary, const char *path) {
    (void)path;
    return fopen(temporary, "wb");
}

bool ph_replace_sync(FILE *stream) {
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

/* The C library's rename will not replace a file. */
bool ph_replace_move(const char *from, const char *to) {
    for (int tries = 0;
         !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);) {
        DWORD cause = GetLastError();
        errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT
                : cause == ERROR_DISK_FULL                                     ? ENOSPC
                                                                               : EACCES;
        if (!try_again(&tries, cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED))
            return false;
    }
    return true;
}

static HANDLE lock = INVALID_HANDLE_VALUE;

/* The lock is a file that only one process may have open. */
bool ph_replace_lock(const char *folder, int milliseconds) {
    char path[PH_HOSTED_PATH_SIZE];
    ph_format(path, sizeof path, "%s/LOCK", folder);
    ph_replace_unlock();
    for (;; milliseconds -= WAIT_MILLISECONDS) {
        lock = CreateFileA(path, GENERIC_READ, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, NULL);
        if (lock != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION) return true;
        if (milliseconds <= 0) return false;
        Sleep(WAIT_MILLISECONDS);
    }
}

void ph_replace_unlock(void) {
    if (lock != INVALID_HANDLE_VALUE) CloseHandle(lock);
    lock = INVALID_HANDLE_VALUE;
}

FILE *ph_replace_open(const char *path) {
    for (int tries = 0;;) {
        FILE *stream = fopen(path, "rb");
        if (stream || !try_again(&tries, errno == EACCES)) return stream;
    }
}

#endif
