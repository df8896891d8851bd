#include "platform/hosted/replace.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct ph_file {
    FILE *stream; /* NULL for the pack inside the executable */
    uint32_t position;
    int write_error;
    char path[PH_HOSTED_PATH_SIZE];
    char temporary[PH_HOSTED_PATH_SIZE + 32]; /* where a created file is until it is whole */
};

static const uint8_t *pack;
static size_t pack_size;
static char saves[PH_HOSTED_PATH_SIZE];

void ph_hosted_set_pack(const void *bytes, size_t size) {
    pack = bytes;
    pack_size = size;
}

void ph_hosted_set_saves(const char *folder) {
    ph_format(saves, sizeof saves, "%s", folder);
}

static ph_file *fail_with(ph_file *file, int error) {
    ph_hosted_failed(strerror(error));
    if (file && file->stream) fclose(file->stream);
    free(file);
    return NULL;
}

static ph_file *file_at(ph_place place, const char *name) {
    ph_file *file = calloc(1, sizeof *file);
    if (!file) return fail_with(file, ENOMEM);
    if (place == PH_PLACE_PACK) return pack ? file : fail_with(file, ENOENT);
    if (place == PH_PLACE_SAVES && !saves[0]) return fail_with(file, ENOENT);
    int length = place == PH_PLACE_SAVES
                     ? snprintf(file->path, sizeof file->path, "%s/%s", saves, name)
                     : snprintf(file->path, sizeof file->path, "%s", name);
    return length < (int)sizeof file->path ? file : fail_with(file, ENAMETOOLONG);
}

ph_file *ph_platform_file_open(ph_place place, const char *name, uint32_t *size) {
    ph_file *file = file_at(place, name);
    if (!file) return NULL;
    if (place == PH_PLACE_PACK) {
        *size = (uint32_t)pack_size;
        return file;
    }
    struct stat status;
    file->stream = ph_replace_open(file->path);
    if (!file->stream || fstat(fileno(file->stream), &status) != 0) return fail_with(file, errno);
    if (!S_ISREG(status.st_mode)) return fail_with(file, S_ISDIR(status.st_mode) ? EISDIR : ESPIPE);
    if (status.st_size > INT32_MAX) return fail_with(file, EFBIG);
    *size = (uint32_t)status.st_size;
    return file;
}

ph_file *ph_platform_file_create(ph_place place, const char *name) {
    ph_file *file = file_at(place, name);
    if (!file) return NULL;
    if (ph_replace_find(file->path))
        snprintf(file->temporary, sizeof file->temporary, "%s.%d.tmp", file->path, (int)getpid());
    file->stream = file->temporary[0] ? ph_replace_begin(file->temporary, file->path)
                                      : fopen(file->path, "wb");
    return file->stream ? file : fail_with(file, errno);
}

static bool seek(ph_file *file, uint32_t offset, uint32_t size) {
    bool there = file->position == offset || fseek(file->stream, (long)offset, SEEK_SET) == 0;
    file->position = offset + size;
    return there;
}

bool ph_platform_file_read(ph_file *file, uint32_t offset, void *to, uint32_t size) {
    static const char *const too_short = "The file ends too soon";
    if (!file->stream) {
        if (offset > pack_size || size > pack_size - offset) return ph_hosted_failed(too_short);
        memcpy(to, pack + offset, size);
        return true;
    }
    if (seek(file, offset, size) && fread(to, 1, size, file->stream) == size) return true;
    file->position = UINT32_MAX;
    return ph_hosted_failed(feof(file->stream) ? too_short : strerror(errno));
}

/* C does not promise that a stream which fails sets errno. */
static int failure(void) {
    return errno ? errno : EIO;
}

void ph_platform_file_write(ph_file *file, uint32_t offset, const void *from, uint32_t size) {
    if (file->write_error) return;
    if (!seek(file, offset, size) || fwrite(from, 1, size, file->stream) != size)
        file->write_error = failure();
}

bool ph_platform_file_close(ph_file *file) {
    int error = file->write_error;
    if (file->temporary[0] && !error && !ph_replace_sync(file->stream)) error = failure();
    if (file->stream && fclose(file->stream) != 0 && !error) error = failure();
    if (file->temporary[0] && !error && !ph_replace_move(file->temporary, file->path))
        error = failure();
    if (file->temporary[0] && error) remove(file->temporary);
    free(file);
    return !error || ph_hosted_failed(strerror(error));
}

/* A link to a drive that is away must still be in its place when the drive is back. */
static bool is_missing_or_dangling(const char *path) {
    struct stat status;
    return stat(path, &status) != 0 && errno == ENOENT;
}

bool ph_platform_file_rename(ph_place place, const char *from, const char *to) {
    ph_file *source = file_at(place, from), *target = source ? file_at(place, to) : NULL;
    bool renamed = target && !is_missing_or_dangling(source->path) &&
                   ph_replace_move(source->path, target->path);
    if (target && !renamed) ph_hosted_failed(strerror(errno));
    free(source);
    free(target);
    return renamed;
}

bool ph_platform_lock_saves(ph_lock_request request) {
    enum { LONGEST_WAIT_MILLISECONDS = 5000 };
    if (request == PH_LOCK_RELEASE) ph_replace_unlock();
    if (request == PH_LOCK_RELEASE || !saves[0]) return true;
    bool waits = request == PH_LOCK_WAIT;
    return ph_replace_lock(saves, waits ? LONGEST_WAIT_MILLISECONDS : 0) || waits;
}
