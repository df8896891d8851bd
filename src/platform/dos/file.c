/* Files. DOS sees only the first megabyte, so names and contents pass through the stub's buffer. */
#include "platform/dos/dos.h"

enum { MAX_FILES = 12, MAX_BACKUPS = 1000 };
enum { SIBLING_PATH_SIZE = DOS_PATH_SIZE + sizeof "FILENAME.EXT" };
enum { READ_ONLY = 1, IS_FOLDER = 0x10, IS_DEVICE = 0x80 };
enum { NO_FILE = 2, NO_FOLDER, NO_HANDLE, DENIED };
enum {
    FLUSH_DISKS = 0x0d00,
    MAKE_FOLDER = 0x3900,
    CREATE = 0x3c00,
    OPEN = 0x3d00,
    CLOSE = 0x3e00,
    READ = 0x3f00,
    WRITE = 0x4000,
    DELETE = 0x4100,
    SEEK = 0x4200,
    SEEK_END = 0x4202,
    ATTRIBUTES = 0x4300,
    DESCRIBE = 0x4400,
    RENAME = 0x5600,
};

struct ph_file {
    bool in_use, is_pack;
    uint16_t handle;
    const char *write_error;
    char path[DOS_PATH_SIZE];
    char temporary[SIBLING_PATH_SIZE]; /* where a created file is until whole */
};

static ph_file files[MAX_FILES];
static char saves[DOS_PATH_SIZE];
static const char *last_error = "";

bool dos_failed(const char *reason) {
    last_error = reason;
    return false;
}

const char *ph_platform_error(void) {
    return last_error;
}

static bool succeeded(dos_registers result) {
    if (!(result.flags & DOS_CARRY)) return true;
    switch (result.ax) {
    case NO_FILE:
    case NO_FOLDER: return dos_failed("No such file or directory");
    case NO_HANDLE: return dos_failed("Too many open files for FILES in CONFIG.SYS");
    case DENIED: return dos_failed("Access denied");
    default: return dos_failed("The disk cannot be used");
    }
}

static char *buffer(void) {
    return dos_low(dos->linear + dos->buffer);
}

static dos_registers call_with_path(uint16_t function, const char *path) {
    memcpy(buffer(), path, strlen(path) + 1);
    return DOS_CALL(0x21, .ax = function, .dx = dos->buffer);
}

static bool exists(const char *path) {
    return succeeded(call_with_path(ATTRIBUTES, path));
}

static bool close_handle(uint16_t handle) {
    return succeeded(DOS_CALL(0x21, .ax = CLOSE, .bx = handle));
}

static bool seek(uint16_t handle, uint32_t offset) {
    return succeeded(
        DOS_CALL(0x21, .ax = SEEK, handle, (uint16_t)(offset >> 16), (uint16_t)offset));
}

/* Moves as much of `size` as the buffer holds, and gives how much that is; 0 on failure. */
static uint32_t transfer(uint16_t function, uint16_t handle, uint32_t size) {
    uint16_t count = (uint16_t)(size < DOS_BUFFER_SIZE ? size : DOS_BUFFER_SIZE);
    dos_registers result = DOS_CALL(0x21, .ax = function, handle, count, dos->buffer);
    if (!succeeded(result)) return 0;
    if (result.ax == count) return count;
    return dos_failed(function == READ ? "The file ends too soon" : "The disk is full");
}

int dos_handle_create(const char *path) {
    dos_registers result = call_with_path(CREATE, path);
    return succeeded(result) ? result.ax : -1;
}

bool dos_handle_write(int handle, const void *from, uint32_t size) {
    for (uint32_t done = 0, count = 0; done < size; done += count) {
        count = size - done < DOS_BUFFER_SIZE ? size - done : DOS_BUFFER_SIZE;
        memcpy(buffer(), (const uint8_t *)from + done, count);
        if (!transfer(WRITE, (uint16_t)handle, count)) return false;
    }
    return true;
}

static int folder_length(const char *path) {
    int length = 0;
    for (int i = 0; path[i]; i++)
        if (path[i] == '\\' || path[i] == '/' || path[i] == ':') length = i + 1;
    return length;
}

static dos_registers rename_file(const char *from, const char *to) {
    size_t second = strlen(from) + 1;
    memcpy(buffer(), from, second);
    memcpy(buffer() + second, to, strlen(to) + 1);
    return DOS_CALL(0x21, .ax = RENAME, .dx = dos->buffer, .di = (uint16_t)(dos->buffer + second));
}

/* A name that is taken may be the only copy of a file from a run that was cut short. */
static bool find_free_name(char *name, const char *beside) {
    for (int number = 0; number < MAX_BACKUPS; number++)
        if (!exists(ph_format(name, SIBLING_PATH_SIZE, "%.*sPHOLD%03d.$$$", folder_length(beside),
                              beside, number)))
            return true;
    return dos_failed("The folder is full of PHOLD files");
}

/* DOS cannot rename over a file, so the old one becomes a backup until the new one is in place. */
static bool replace(const char *from, const char *to) {
    dos_registers target = call_with_path(ATTRIBUTES, to);
    if (target.flags & DOS_CARRY) return succeeded(rename_file(from, to));
    if (target.cx & (READ_ONLY | IS_FOLDER)) return dos_failed("Access denied");
    char backup[SIBLING_PATH_SIZE];
    if (!exists(from) || !find_free_name(backup, to) || !succeeded(rename_file(to, backup)))
        return false;
    dos_registers moved = rename_file(from, to);
    if (!(moved.flags & DOS_CARRY))
        call_with_path(DELETE, backup);
    else if (rename_file(backup, to).flags & DOS_CARRY)
        ph_log(PH_LOG_ERROR, "%s: the file is now called %s; rename it", to, backup);
    return succeeded(moved);
}

static bool make_folder(const char *path) {
    return exists(path) || succeeded(call_with_path(MAKE_FOLDER, path));
}

/* `phosphor new` ends a game's folder in a hyphen and 12 hexadecimal digits. Gives those, or NULL.
 */
static const char *identity_in(const char *folder) {
    const char *end = folder + strlen(folder), *at = end;
    while (at > folder && ((at[-1] >= '0' && at[-1] <= '9') || (at[-1] >= 'a' && at[-1] <= 'f')))
        at--;
    return end - at == 12 && at > folder && at[-1] == '-' ? at : NULL;
}

const char *dos_saves_open(const char *program_path, const char *game_folder) {
    static char own[DOS_PATH_SIZE];
    int parent = folder_length(program_path), length = parent;
    while (program_path[length] && program_path[length] != '.') length++;
    ph_format(own, sizeof own, "%.*s.SAV", length, program_path);
    const char *identity = identity_in(game_folder);
    if (identity)
        ph_format(saves, sizeof saves, "%.*s%.8s.SAV", parent, program_path, identity);
    else
        ph_format(saves, sizeof saves, "%s", own);
    if (make_folder(own) && make_folder(saves)) return own;
    saves[0] = '\0';
    return NULL;
}

static bool find_path(char *path, ph_place place, const char *name) {
    bool is_save = place == PH_PLACE_SAVES;
    if (is_save && !saves[0]) return dos_failed("No such file or directory");
    ph_format(path, DOS_PATH_SIZE, "%s%s%s", is_save ? saves : "", is_save ? "\\" : "", name);
    return strlen(path) < DOS_PATH_SIZE - 1 || dos_failed("The path is too long");
}

static ph_file *free_file(void) {
    for (ph_file *file = files; file < files + MAX_FILES; file++)
        if (!file->in_use) return memset(file, 0, sizeof *file);
    dos_failed("Too many open files");
    return NULL;
}

static ph_file *take_handle(ph_file *file, dos_registers opened) {
    file->handle = opened.ax;
    file->in_use = succeeded(opened);
    return file->in_use ? file : NULL;
}

ph_file *ph_platform_file_open(ph_place place, const char *name, uint32_t *size) {
    ph_file *file = free_file();
    if (file && place == PH_PLACE_PACK) {
        file->in_use = file->is_pack = true;
        file->handle = dos->program;
        *size = dos->pack_size;
        return file;
    }
    if (!file || !find_path(file->path, place, name) ||
        !take_handle(file, call_with_path(OPEN, file->path)))
        return NULL;
    dos_registers end = DOS_CALL(0x21, .ax = SEEK_END, .bx = file->handle);
    *size = succeeded(end) ? (uint32_t)end.dx << 16 | end.ax : 0;
    return file;
}

static bool is_device(const char *path) {
    dos_registers opened = call_with_path(OPEN, path);
    if (!succeeded(opened)) return false;
    bool device = DOS_CALL(0x21, .ax = DESCRIBE, .bx = opened.ax).dx & IS_DEVICE;
    close_handle(opened.ax);
    return device;
}

/* DOS would cut a longer name short, and so could replace another file than the one asked for. */
static bool name_fits(const char *path) {
    const char *name = path + folder_length(path);
    size_t stem = 0;
    while (name[stem] && name[stem] != '.') stem++;
    return (stem <= 8 && strlen(name + stem) <= strlen(".EXT")) ||
           dos_failed("A DOS name has at most 8 characters, and 3 after the dot");
}

ph_file *ph_platform_file_create(ph_place place, const char *name) {
    ph_file *file = free_file();
    if (!file || !find_path(file->path, place, name) || !name_fits(file->path)) return NULL;
    /* A device, such as CON, is written through and not replaced. */
    if (!is_device(file->path))
        ph_format(file->temporary, sizeof file->temporary, "%.*sPHDRAFT%X.$$$",
                  folder_length(file->path), file->path, (unsigned)(file - files));
    return take_handle(file,
                       call_with_path(CREATE, file->temporary[0] ? file->temporary : file->path));
}

bool ph_platform_file_read(ph_file *file, uint32_t offset, void *to, uint32_t size) {
    if (!seek(file->handle, offset + (file->is_pack ? dos->pack_offset : 0))) return false;
    for (uint32_t done = 0, count = 0; done < size; done += count) {
        count = transfer(READ, file->handle, size - done);
        if (!count) return false;
        memcpy((uint8_t *)to + done, buffer(), count);
    }
    return true;
}

void ph_platform_file_write(ph_file *file, uint32_t offset, const void *from, uint32_t size) {
    if (!file->write_error &&
        !(seek(file->handle, offset) && dos_handle_write(file->handle, from, size)))
        file->write_error = last_error;
}

bool ph_platform_file_close(ph_file *file) {
    file->in_use = false;
    if (file->is_pack) return true;
    bool whole =
        close_handle(file->handle) && (!file->write_error || dos_failed(file->write_error));
    if (!file->temporary[0]) return whole;
    /* A disk cache could otherwise store the new name before the contents. */
    DOS_CALL(0x21, .ax = FLUSH_DISKS);
    if (whole && replace(file->temporary, file->path)) return true;
    call_with_path(DELETE, file->temporary);
    return false;
}

bool ph_platform_file_rename(ph_place place, const char *from, const char *to) {
    char source[DOS_PATH_SIZE], target[DOS_PATH_SIZE];
    return find_path(source, place, from) && find_path(target, place, to) &&
           replace(source, target);
}

/* DOS runs one program at a time. */
bool ph_platform_lock_saves(ph_lock_request request) {
    (void)request;
    return true;
}

void dos_files_discard(void) {
    for (ph_file *file = files; file < files + MAX_FILES; file++) {
        file->write_error = "The game has ended";
        if (file->in_use) ph_platform_file_close(file);
    }
}
