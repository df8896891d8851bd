/* The program that `phosphor run` starts. It has nothing of the engine in it, and only swaps one
 * version of the game for the next. */
#include "platform/live/swap/channel.h"
#include "platform/live/swap/version.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

typedef struct module {
    void *handle;
    const ph_version *version; /* NULL if it did not load, and dlerror says why */
    char pack[PH_NEWS_SIZE + 8];
} module;

static module load(const char *stem) {
    module loaded = {0};
    char path[sizeof loaded.pack];
    snprintf(path, sizeof path, "%s.so", stem);
    snprintf(loaded.pack, sizeof loaded.pack, "%s.pak", stem);
    loaded.handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (loaded.handle) loaded.version = dlsym(loaded.handle, PH_VERSION_SYMBOL);
    return loaded;
}

static void swap(module *running, const char *stem, int argc, char **argv) {
    const struct ph_legacy *legacy = running->version->bequeath();
    module next = load(stem), spent = next;
    const char *error =
        next.version ? next.version->inherit(next.pack, argc, argv, legacy) : dlerror();
    if (next.version && !error) {
        spent = *running;
        *running = next;
    }
    char reason[PH_NEWS_SIZE];
    snprintf(reason, sizeof reason, "%s", error ? error : "");
    if (spent.version) spent.version->retire();
    if (reason[0]) running->version->go_on(reason);
    if (spent.handle) dlclose(spent.handle);
}

/* Of several versions that are waiting, only the last still has its files. */
static void read_news(int channel, module *running, int argc, char **argv) {
    char news[PH_NEWS_SIZE], stem[PH_NEWS_SIZE] = "", latest[PH_NEWS_SIZE] = "";
    for (ssize_t size; (size = recv(channel, news, sizeof news - 1, MSG_DONTWAIT)) > 0;) {
        news[size] = '\0';
        memcpy(latest, news, (size_t)size + 1);
        if (news[0] == PH_NEWS_VERSION) memcpy(stem, news + 1, (size_t)size);
    }
    if (stem[0]) swap(running, stem, argc, argv);
    if (latest[0] && latest[0] != PH_NEWS_VERSION) running->version->tell(latest[0], latest + 1);
}

int main(int argc, char **argv) {
    module running = argc < 3 ? (module){0} : load(argv[2]);
    if (!running.version) {
        fprintf(stderr, "%s: %s; start the game with `phosphor run`\n", argv[0],
                argc < 3 ? "this is only the game's loader" : dlerror());
        return argc < 3 ? 2 : 1;
    }
    int channel = (int)strtol(argv[1], NULL, 10);
    argv[2] = argv[0];
    running.version->start(running.pack, argc - 2, argv + 2);
    for (;;) {
        running.version->step();
        read_news(channel, &running, argc - 2, argv + 2);
    }
}
