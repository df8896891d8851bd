#include "save/disk.h"

#include "save/notice.h"

enum { MOST_SPARE_NAMES = 999 };

ph_file_name ph_disk_name(const char *name, const char *ending) {
    ph_file_name whole;
    ph_format(whole.text, sizeof whole.text, "%s.%s", name, ending);
    return whole;
}

ph_file_name ph_disk_spare_name(const char *name) {
    for (int number = 1; number <= MOST_SPARE_NAMES; number++) {
        char ending[4];
        uint32_t size = 0;
        ph_file_name spare = ph_disk_name(name, ph_format(ending, sizeof ending, "%03d", number));
        ph_file *taken = ph_platform_file_open(PH_PLACE_SAVES, spare.text, &size);
        if (!taken) return spare;
        ph_platform_file_close(taken);
    }
    return (ph_file_name){""};
}

ph_disk_state ph_disk_read(ph_place place, const char *file_name, ph_records *records,
                           ph_save_header *header) {
    uint32_t size = 0;
    ph_file *file = ph_platform_file_open(place, file_name, &size);
    if (!file) return PH_DISK_ABSENT;
    bool good = size >= sizeof *header && size <= PH_SAVE_FILE_LIMIT &&
                ph_platform_file_read(file, 0, header, sizeof *header);
    size -= (uint32_t)sizeof *header;
    good = good && ph_platform_file_read(file, sizeof *header,
                                         PH_ARRAY_EXTEND(&records->own, size, "its saves"), size);
    ph_platform_file_close(file);
    if (good && ph_records_accept(records, header)) return PH_DISK_GOOD;
    ph_records_clear(records);
    return PH_DISK_DAMAGED;
}

/* A file that does not open may be missing or unreadable. Only an unreadable one can be renamed. */
ph_disk_state ph_disk_read_or_set_aside(const char *name, const char *ending, ph_records *records,
                                        ph_save_header *header) {
    ph_file_name file = ph_disk_name(name, ending);
    ph_disk_state state = ph_disk_read(PH_PLACE_SAVES, file.text, records, header);
    if (state == PH_DISK_GOOD) return state;
    ph_file_name spare = ph_disk_spare_name(name);
    if (spare.text[0] && ph_platform_file_rename(PH_PLACE_SAVES, file.text, spare.text)) {
        ph_log(PH_LOG_WARNING,
               "%s: the file is damaged, unreadable or from a later version; it is kept as %s, and "
               "the last good one is used if there is one",
               file.text, spare.text);
        ph_saves_notify("%s could not be read. It is kept as %s.", file.text, spare.text);
        return PH_DISK_ABSENT;
    }
    if (state == PH_DISK_DAMAGED) ph_saves_notify("%s could not be read.", file.text);
    return state;
}

bool ph_disk_write(ph_place place, const char *file_name, ph_records *records,
                   ph_save_header *header) {
    *header = ph_records_seal(records);
    ph_file *file = ph_platform_file_create(place, file_name);
    if (!file) return false;
    ph_value all = ph_value_in(&records->own);
    ph_platform_file_write(file, 0, header, sizeof *header);
    if (all.size) ph_platform_file_write(file, sizeof *header, all.bytes, all.size);
    return ph_platform_file_close(file);
}
