#include "platform/hosted/replace.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, PERMISSIONS = 0777 };

/* With its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* The links in /proc, where /dev/stdout leads, stand for files that are open already. */
static bool is_in_proc(const struct stat *link) {
    struct stat proc;
    return lstat("/proc/self", &proc) == 0 && proc.st_dev == link->st_dev;
}

static bool follow(char path[PH_HOSTED_PATH_SIZE]) {
    char target[PH_HOSTED_PATH_SIZE];
    ssize_t length = readlink(path, target, sizeof target);
    int kept = length > 0 && target[0] != '/' ? folder_length(path) : 0;
    if (length <= 0 || kept + length >= PH_HOSTED_PATH_SIZE) return false;
    memcpy(path + kept, target, (size_t)length);
    path[kept + length] = '\0';
    return true;
}

/* realpath would not do: a link may lead to a file that is yet to be made. */
bool ph_replace_find(char path[PH_HOSTED_PATH_SIZE]) {
    struct stat status;
    /* Where the system refuses to follow a link, opening the path will give its reason. */
    if (stat(path, &status) != 0 && errno != ENOENT) return false;
    for (int links = 0; links < MAX_LINKS; links++) {
        if (lstat(path, &status) != 0 || S_ISREG(status.st_mode)) return true;
        if (!S_ISLNK(status.st_mode) || is_in_proc(&status) || !follow(path)) break;
    }
    return false;
}

/* Only root may give a file away, and some file systems have neither owners nor permissions. What
 * was allowed to a group that cannot be kept is not passed to another. */
static void inherit(int temporary, const struct stat *old) {
    bool same_group = fchown(temporary, old->st_uid, old->st_gid) == 0 ||
                      fchown(temporary, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & PERMISSIONS;
    fchmod(temporary, same_group ? mode : (mode & ~(mode_t)S_IRWXG) | (mode & S_IRWXO) << 3);
}

FILE *ph_replace_begin(const char *temporary, const char *path) {
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && access(path, W_OK) != 0) return NULL;
    unlink(temporary); /* left by a process that had this number, and was killed */
    int descriptor =
        open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (descriptor < 0) return NULL;
    if (replaces) inherit(descriptor, &old);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) close(descriptor);
    return stream;
}

bool ph_replace_sync(FILE *stream) {
    return fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

/* Not every folder can be opened or synced, and by then the file has moved either way. */
bool ph_replace_move(const char *from, const char *to) {
    if (rename(from, to) != 0) return false;
    char folder[PH_HOSTED_PATH_SIZE + 1];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(to), to);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return true;
}

static int locked_folder = -1;

bool ph_replace_lock(const char *folder, int milliseconds) {
    ph_replace_unlock();
    locked_folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (locked_folder >= 0 && flock(locked_folder, LOCK_EX | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK) {
        if (milliseconds-- == 0) {
            ph_replace_unlock();
            return false;
        }
        poll(NULL, 0, 1);
    }
    return true;
}

void ph_replace_unlock(void) {
    if (locked_folder >= 0) close(locked_folder);
    locked_folder = -1;
}

FILE *ph_replace_open(const char *path) {
    return fopen(path, "rb");
}

#endif
