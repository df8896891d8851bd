#include "support/check.h"

#include <stdlib.h>

static struct CMUnitTest tests[256];
static size_t test_count;

void test_add(const char *name, CMUnitTestFunction function) {
    if (test_count == PH_COUNT(tests)) abort();
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return test_count == 0 || _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
