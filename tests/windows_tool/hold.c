/* usage: hold FILE SHARING
 * Keeps a file open, as an editor may, until its input ends. SHARING is what others may still do:
 * 1 to read, plus 2 to write. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int argc, char **argv) {
    if (argc != 3 || CreateFileA(argv[1], GENERIC_READ | GENERIC_WRITE, strtoul(argv[2], NULL, 10),
                                 NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
        return EXIT_FAILURE;
    puts("held");
    fflush(stdout);
    while (getchar() != EOF) continue;
    return EXIT_SUCCESS;
}
