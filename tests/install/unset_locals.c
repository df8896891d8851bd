/* Succeeds if the compiler's flags start local structs and arrays at zero. */
__attribute__((noinline)) static int exchange(volatile int *cells, int value) {
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): that read is what is tested. */
    int old = cells[1];
    cells[1] = value;
    return old;
}

__attribute__((noinline)) static int leftovers(void) {
    int array[4];
    struct {
        int cells[2];
    } record;
    return exchange(array, 7) | exchange(record.cells, 7);
}

int main(void) {
    int first = leftovers();
    return (first | leftovers()) != 0;
}
