#!/usr/bin/env bash
# The manual's recipe for testing a game works, and so does a project that has more in its
# CMakeLists.txt.
# shellcheck source=tests/projects/common.bash
. "$(dirname "$0")/common.bash"

# The block in this language, from the recipe.
block() {
    sed -n '/^## Testing a game/,$p' "$here/../../docs/projects.md" |
        sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" | sed '1d;$d'
}

phosphor new "my game" >/dev/null
cd "my game"
mkdir tests
block c >tests/flies.c
block cmake >>CMakeLists.txt
# An installation is found through the PATH, and a checkout through this.
export Phosphor_DIR=$here/../../cmake
recipe() { CMAKE_PROGRAM_PATH=$bin bash -c "$(block sh)"; }
says '100% tests passed, 0 tests failed out of 1' recipe
sed -i 's/PH_FIX(1.5)/PH_FIX(2)/' main.c
refuses '1 tests failed out of 1' recipe

echo "Sources, definitions and libraries of its own"
logging 'LIVES * SHIPS + bonus()' 'int bonus(void);
#if SHIPS && LIVES
PH_KIND(ship, .health = 1);
#endif
const ph_kind *const flagship = &ship_kind;' >../shared.c
echo 'int bonus(void) { return 100; }' >../bonus.c
cat >>CMakeLists.txt <<'END'
add_library(bonus STATIC ../bonus.c)
target_link_libraries(my_game_code PUBLIC bonus)
target_sources(my_game_code PRIVATE ../shared.c)
target_compile_definitions(my_game_code PRIVATE LIVES=3)
target_compile_options(my_game_code PRIVATE -DSHIPS=2)
END
says 'value 106' phosphor run -- --headless --ticks 1
says 'value 106' env SDL_VIDEODRIVER=dummy phosphor run -- --ticks 1
grep -q shared.c build/compile_commands.json || fail "an editor is not told of shared.c"
echo 'int lives;' >>../shared.c
refuses 'shared.c:[0-9].*lives' phosphor run -- --headless --ticks 1
