/* The built-in font: capitals of 7 rows, with 2 below for tails and 3 above for accents. Digits
 * are all one width, so that counters stand still. */
#include "base/memory.h"
#include "gfx/font.h"

enum { ABOVE = 3, HEIGHT = 12, BANDS = 2, LINE_HEIGHT = 10, MOST_COLUMNS = 2400 };

typedef enum accent { GRAVE, ACUTE, CIRCUMFLEX, TILDE, DIAERESIS, RING, CEDILLA } accent;

/* Pictures are rows from the top, with a space after each. An accent has one picture for letters of
 * odd width, and one for those of even width. */
static const char *const accents[][2] = {
    [GRAVE] = {"#.. .#.", "#. .#"},          [ACUTE] = {"..# .#.", ".# #."},
    [CIRCUMFLEX] = {".#. #.#", ".##. #..#"}, [TILDE] = {".##.# #.##.", ".#.# #.#."},
    [DIAERESIS] = {"... #.#", ".... #..#"},  [RING] = {".#. #.# .#.", ".##. #..# .##."},
    [CEDILLA] = {".#. ##.", ".# ##"},
};

/* Either a picture from the top of the capitals down, or a letter with an accent. */
static const struct design {
    uint16_t character, letter;
    uint8_t accent;
    const char *rows;
} designs[] = {
    {' ', .rows = "..."},
    {'!', .rows = "# # # # # . #"},
    {'"', .rows = "#.# #.#"},
    {'#', .rows = ".#.#. .#.#. ##### .#.#. ##### .#.#. .#.#."},
    {'$', .rows = "..#.. .#### #.#.. .###. ..#.# ####. ..#.."},
    {'%', .rows = "##..# ##..# ...#. ..#.. .#... #..## #..##"},
    {'&', .rows = ".##.. #..#. #.#.. .#... #.#.# #..#. .##.#"},
    {'\'', .rows = "# #"},
    {'(', .rows = "..# .#. #.. #.. #.. .#. ..#"},
    {')', .rows = "#.. .#. ..# ..# ..# .#. #.."},
    {'*', .rows = "..... ..#.. #.#.# .###. #.#.# ..#.."},
    {'+', .rows = "..... ..#.. ..#.. ##### ..#.. ..#.."},
    {',', .rows = ".. .. .. .. .. .. .# #."},
    {'-', .rows = ".... .... .... ####"},
    {'.', .rows = ". . . . . . #"},
    {'/', .rows = "....# ...#. ...#. ..#.. .#... .#... #...."},
    {'0', .rows = ".###. #...# #..## #.#.# ##..# #...# .###."},
    {'1', .rows = "..#.. .##.. #.#.. ..#.. ..#.. ..#.. #####"},
    {'2', .rows = ".###. #...# ....# ..##. .#... #.... #####"},
    {'3', .rows = ".###. #...# ....# ..##. ....# #...# .###."},
    {'4', .rows = "...#. ..##. .#.#. #..#. ##### ...#. ...#."},
    {'5', .rows = "##### #.... ####. ....# ....# #...# .###."},
    {'6', .rows = ".###. #.... ####. #...# #...# #...# .###."},
    {'7', .rows = "##### ....# ...#. ...#. ..#.. ..#.. ..#.."},
    {'8', .rows = ".###. #...# #...# .###. #...# #...# .###."},
    {'9', .rows = ".###. #...# #...# #...# .#### ....# .###."},
    {':', .rows = ". . # . . . #"},
    {';', .rows = ".. .. .# .. .. .. .# #."},
    {'<', .rows = "... ..# .#. #.. .#. ..#"},
    {'=', .rows = ".... .... #### .... ####"},
    {'>', .rows = "... #.. .#. ..# .#. #.."},
    {'?', .rows = ".###. #...# ....# ..##. ..#.. ..... ..#.."},
    {'@', .rows = ".####. #....# #.##.# #.##.# #.###. #..... .####."},
    {'A', .rows = ".###. #...# #...# ##### #...# #...# #...#"},
    {'B', .rows = "####. #...# #...# ####. #...# #...# ####."},
    {'C', .rows = ".###. #...# #.... #.... #.... #...# .###."},
    {'D', .rows = "####. #...# #...# #...# #...# #...# ####."},
    {'E', .rows = "##### #.... #.... ####. #.... #.... #####"},
    {'F', .rows = "##### #.... #.... ####. #.... #.... #...."},
    {'G', .rows = ".#### #.... #.... #..## #...# #...# .####"},
    {'H', .rows = "#...# #...# #...# ##### #...# #...# #...#"},
    {'I', .rows = "### .#. .#. .#. .#. .#. ###"},
    {'J', .rows = "..### ....# ....# ....# ....# #...# .###."},
    {'K', .rows = "#...# #..#. #.#.. ###.. #..#. #...# #...#"},
    {'L', .rows = "#.... #.... #.... #.... #.... #.... #####"},
    {'M', .rows = "#...# ##.## #.#.# #.#.# #...# #...# #...#"},
    {'N', .rows = "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    {'O', .rows = ".###. #...# #...# #...# #...# #...# .###."},
    {'P', .rows = "####. #...# #...# #...# ####. #.... #...."},
    {'Q', .rows = ".###. #...# #...# #...# #...# #..#. .##.#"},
    {'R', .rows = "####. #...# #...# #...# ####. #..#. #...#"},
    {'S', .rows = ".#### #.... #.... .###. ....# ....# ####."},
    {'T', .rows = "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    {'U', .rows = "#...# #...# #...# #...# #...# #...# .###."},
    {'V', .rows = "#...# #...# #...# #...# .#.#. .#.#. ..#.."},
    {'W', .rows = "#...# #...# #...# #.#.# #.#.# ##.## #...#"},
    {'X', .rows = "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    {'Y', .rows = "#...# #...# #...# .###. ..#.. ..#.. ..#.."},
    {'Z', .rows = "##### ....# ...#. ..#.. .#... #.... #####"},
    {'[', .rows = "## #. #. #. #. #. ##"},
    {'\\', .rows = "#.... .#... .#... ..#.. ...#. ...#. ....#"},
    {']', .rows = "## .# .# .# .# .# ##"},
    {'^', .rows = "..#.. .#.#. #...#"},
    {'_', .rows = "..... ..... ..... ..... ..... ..... ..... #####"},
    {'`', .rows = "#. .#"},
    {'a', .rows = ".... .... .##. ...# .### #..# .###"},
    {'b', .rows = "#... #... ###. #..# #..# #..# ###."},
    {'c', .rows = ".... .... .### #... #... #... .###"},
    {'d', .rows = "...# ...# .### #..# #..# #..# .###"},
    {'e', .rows = ".... .... .##. #..# #### #... .###"},
    {'f', .rows = ".## #.. ### #.. #.. #.. #.."},
    {'g', .rows = ".... .... .### #..# #..# #..# .### ...# .##."},
    {'h', .rows = "#... #... ###. #..# #..# #..# #..#"},
    {'i', .rows = "# . # # # # #"},
    {'j', .rows = ".# .. .# .# .# .# .# .# #."},
    {'k', .rows = "#... #... #..# #.#. ##.. #.#. #..#"},
    {'l', .rows = "#. #. #. #. #. #. .#"},
    {'m', .rows = "..... ..... ####. #.#.# #.#.# #.#.# #.#.#"},
    {'n', .rows = ".... .... ###. #..# #..# #..# #..#"},
    {'o', .rows = ".... .... .##. #..# #..# #..# .##."},
    {'p', .rows = ".... .... ###. #..# #..# #..# ###. #... #..."},
    {'q', .rows = ".... .... .### #..# #..# #..# .### ...# ...#"},
    {'r', .rows = ".... .... #.## ##.. #... #... #..."},
    {'s', .rows = ".... .... .### #... .##. ...# ###."},
    {'t', .rows = "... #.. ### #.. #.. #.. .##"},
    {'u', .rows = ".... .... #..# #..# #..# #..# .###"},
    {'v', .rows = "..... ..... #...# #...# .#.#. .#.#. ..#.."},
    {'w', .rows = "..... ..... #...# #.#.# #.#.# #.#.# .#.#."},
    {'x', .rows = "..... ..... #...# .#.#. ..#.. .#.#. #...#"},
    {'y', .rows = ".... .... #..# #..# #..# #..# .### ...# .##."},
    {'z', .rows = ".... .... #### ..#. .#.. #... ####"},
    {'{', .rows = "..# .#. .#. #.. .#. .#. ..#"},
    {'|', .rows = "# # # # # # # #"},
    {'}', .rows = "#.. .#. .#. ..# .#. .#. #.."},
    {'~', .rows = "..... ..... .#... #.#.# ...#."},
    {u'¡', .rows = ". . # . # # # # #"},
    {u'¢', .rows = ".... ..#. .### #.#. #.#. #.#. .### ..#."},
    {u'£', .rows = "..##. .#..# .#... ####. .#... .#... #####"},
    {u'¤', .rows = "..... #...# .###. .#.#. .###. #...#"},
    {u'¥', .rows = "#...# .#.#. ##### ..#.. ##### ..#.. ..#.."},
    {u'¦', .rows = "# # # . . # # #"},
    {u'§', .rows = ".### #... .##. #..# .##. ...# ###."},
    {u'¨', .rows = "#.#"},
    {u'©', .rows = ".#####. #.....# #..##.# #.#...# #..##.# #.....# .#####."},
    {u'ª', .rows = ".## #.# .## ... ###"},
    {u'«', .rows = "..... ..... ..#.# .#.#. #.#.. .#.#. ..#.#"},
    {u'¬', .rows = "..... ..... ..... ##### ....# ....#"},
    {u'®', .rows = ".#####. #.....# #.###.# #.##..# #.#.#.# #.....# .#####."},
    {u'¯', .rows = "#####"},
    {u'°', .rows = ".#. #.# .#."},
    {u'±', .rows = "..#.. ..#.. ##### ..#.. ..#.. ..... #####"},
    {u'²', .rows = "##. ..# .#. ###"},
    {u'³', .rows = "### .## ..# ##."},
    {u'´', .rows = ".# #."},
    {u'µ', .rows = "..... ..... #..#. #..#. #..#. #..#. ###.# #.... #...."},
    {u'¶', .rows = ".#### ###.# ###.# .##.# ..#.# ..#.# ..#.#"},
    {u'·', .rows = ". . . #"},
    {u'¸', .rows = ".. .. .. .. .. .. .. .# ##"},
    {u'¹', .rows = ".#. ##. .#. ###"},
    {u'º', .rows = ".#. #.# .#. ... ###"},
    {u'»', .rows = "..... ..... #.#.. .#.#. ..#.# .#.#. #.#.."},
    {u'¼', .rows = "#....#. #...#.. #..#... #.#.#.# .#..#.# #...### ......#"},
    {u'½', .rows = "#...#.. #..#... #.#.... #.#.##. .#....# #....#. ....###"},
    {u'¾', .rows = "###...#. .##..#.. ..#.#... ##.#.#.# ..#..#.# .#...### .......#"},
    {u'¿', .rows = "..... ..... ..#.. ..... ..#.. .##.. #.... #...# .###."},
    {u'À', 'A', GRAVE, NULL},
    {u'Á', 'A', ACUTE, NULL},
    {u'Â', 'A', CIRCUMFLEX, NULL},
    {u'Ã', 'A', TILDE, NULL},
    {u'Ä', 'A', DIAERESIS, NULL},
    {u'Å', 'A', RING, NULL},
    {u'Æ', .rows = ".###### #..#... #..#... ######. #..#... #..#... #..####"},
    {u'Ç', 'C', CEDILLA, NULL},
    {u'È', 'E', GRAVE, NULL},
    {u'É', 'E', ACUTE, NULL},
    {u'Ê', 'E', CIRCUMFLEX, NULL},
    {u'Ë', 'E', DIAERESIS, NULL},
    {u'Ì', 'I', GRAVE, NULL},
    {u'Í', 'I', ACUTE, NULL},
    {u'Î', 'I', CIRCUMFLEX, NULL},
    {u'Ï', 'I', DIAERESIS, NULL},
    {u'Ð', .rows = ".####. .#...# .#...# ###..# .#...# .#...# .####."},
    {u'Ñ', 'N', TILDE, NULL},
    {u'Ò', 'O', GRAVE, NULL},
    {u'Ó', 'O', ACUTE, NULL},
    {u'Ô', 'O', CIRCUMFLEX, NULL},
    {u'Õ', 'O', TILDE, NULL},
    {u'Ö', 'O', DIAERESIS, NULL},
    {u'×', .rows = "..... #...# .#.#. ..#.. .#.#. #...#"},
    {u'Ø', .rows = ".###.# #...#. #..##. #.#.#. ##..#. #...#. ####.."},
    {u'Ù', 'U', GRAVE, NULL},
    {u'Ú', 'U', ACUTE, NULL},
    {u'Û', 'U', CIRCUMFLEX, NULL},
    {u'Ü', 'U', DIAERESIS, NULL},
    {u'Ý', 'Y', ACUTE, NULL},
    {u'Þ', .rows = "#.... ####. #...# #...# #...# ####. #...."},
    {u'ß', .rows = ".##.. #..#. #..#. #.#.. #..#. #...# #.##."},
    {u'à', 'a', GRAVE, NULL},
    {u'á', 'a', ACUTE, NULL},
    {u'â', 'a', CIRCUMFLEX, NULL},
    {u'ã', 'a', TILDE, NULL},
    {u'ä', 'a', DIAERESIS, NULL},
    {u'å', 'a', RING, NULL},
    {u'æ', .rows = "....... ....... .##.##. ...#..# .###### #..#... .##.###"},
    {u'ç', 'c', CEDILLA, NULL},
    {u'è', 'e', GRAVE, NULL},
    {u'é', 'e', ACUTE, NULL},
    {u'ê', 'e', CIRCUMFLEX, NULL},
    {u'ë', 'e', DIAERESIS, NULL},
    {u'ì', u'ı', GRAVE, NULL},
    {u'í', u'ı', ACUTE, NULL},
    {u'î', u'ı', CIRCUMFLEX, NULL},
    {u'ï', u'ı', DIAERESIS, NULL},
    {u'ð', .rows = ".#.# ..#. .#.# .### #..# #..# .##."},
    {u'ñ', 'n', TILDE, NULL},
    {u'ò', 'o', GRAVE, NULL},
    {u'ó', 'o', ACUTE, NULL},
    {u'ô', 'o', CIRCUMFLEX, NULL},
    {u'õ', 'o', TILDE, NULL},
    {u'ö', 'o', DIAERESIS, NULL},
    {u'÷', .rows = "..... ..#.. ..... ##### ..... ..#.."},
    {u'ø', .rows = "..... ....# .###. #..## #.#.# ##..# .###. #...."},
    {u'ù', 'u', GRAVE, NULL},
    {u'ú', 'u', ACUTE, NULL},
    {u'û', 'u', CIRCUMFLEX, NULL},
    {u'ü', 'u', DIAERESIS, NULL},
    {u'ý', 'y', ACUTE, NULL},
    {u'þ', .rows = "#... #... ###. #..# #..# #..# ###. #... #..."},
    {u'ÿ', 'y', DIAERESIS, NULL},
    {u'ı', .rows = "... ... .#. .#. .#. .#. .#."},
    {u'Œ', .rows = ".###### #..#... #..#... #..###. #..#... #..#... .######"},
    {u'œ', .rows = "....... ....... .##.##. #..#..# #..#### #..#... .##.###"},
    {u'Ÿ', 'Y', DIAERESIS, NULL},
    {u'–', .rows = "..... ..... ..... #####"},
    {u'—', .rows = "....... ....... ....... #######"},
    {u'‘', .rows = ".# #. ##"},
    {u'’', .rows = "## .# #."},
    {u'“', .rows = ".#..# #..#. ##.##"},
    {u'”', .rows = "##.## .#..# #..#."},
    {u'•', .rows = "... ... ### ### ###"},
    {u'…', .rows = "..... ..... ..... ..... ..... ..... #.#.#"},
    {u'€', .rows = "..### .#... ####. .#... ####. .#... ..###"},
    {u'←', .rows = "...... ..#... .#.... ###### .#.... ..#..."},
    {u'↑', .rows = "..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#.."},
    {u'→', .rows = "...... ...#.. ....#. ###### ....#. ...#.."},
    {u'↓', .rows = "..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#.."},
    {u'▶', .rows = "#... ##.. ###. #### ###. ##.. #..."},
    {u'◀', .rows = "...# ..## .### #### .### ..## ...#"},
    {u'♥', .rows = ".##.##. ####### ####### ####### .#####. ..###.. ...#..."},
};

static int width_of(const char *rows) {
    int width = 0;
    while (rows[width] != ' ' && rows[width] != '\0') width++;
    return width;
}

static void add_ink(uint8_t *columns, int advance, const char *rows, int left, int top) {
    for (int x = left, y = top; *rows; rows++, x++) {
        if (*rows == '#')
            columns[y / PH_BAND_ROWS * advance + x] |= (uint8_t)(1 << y % PH_BAND_ROWS);
        if (*rows != ' ') continue;
        x = left - 1;
        y++;
    }
}

static const char *rows_of(const struct design *design) {
    if (design->rows) return design->rows;
    const struct design *letter = designs;
    while (letter->character != design->letter) letter++;
    return letter->rows;
}

static void add_accent(uint8_t *columns, const struct design *design, int width) {
    const char *rows = accents[design->accent][width % 2 == 0];
    int top = design->accent == CEDILLA ? ABOVE + 7 : design->letter >= 'a' ? 2 : 0;
    if (design->accent == RING && top > 0) top--;
    add_ink(columns, width + 1, rows, (width - width_of(rows)) / 2, top);
}

static uint16_t break_class_of(uint16_t character) {
    static const uint16_t *const members[PH_BREAK_CLASSES] = {
        [PH_BREAK_DIGIT] = u"0123456789",
        [PH_BREAK_SPACE] = u" ",
        [PH_BREAK_OPEN] = u"([{¡¿",
        [PH_BREAK_CLOSE] = u"}",
        [PH_BREAK_CLOSE_PARENTHESIS] = u")]",
        [PH_BREAK_QUOTE] = u"\"'«»‘’“”",
        [PH_BREAK_EXCLAMATION] = u"!?",
        [PH_BREAK_SEPARATOR] = u",.:;",
        [PH_BREAK_SLASH] = u"/",
        [PH_BREAK_ELLIPSIS] = u"…",
        [PH_BREAK_PREFIX] = u"$+\\£¤¥±€",
        [PH_BREAK_POSTFIX] = u"%¢°",
        [PH_BREAK_HYPHEN] = u"-",
        [PH_BREAK_AFTER] = u"|–",
        [PH_BREAK_BEFORE] = u"´",
        [PH_BREAK_DASH] = u"—",
    };
    for (int i = 0; i < PH_BREAK_CLASSES; i++)
        for (const uint16_t *member = members[i]; member && *member; member++)
            if (*member == character) return (uint16_t)i;
    return PH_BREAK_LETTER;
}

void ph_font_build_default(ph_font *font) {
    ph_glyph *glyphs = ph_reserve(PH_COUNT(designs) * sizeof *glyphs, "fonts");
    uint8_t *columns = ph_reserve(MOST_COLUMNS + PH_FONT_PADDING, "fonts");
    uint32_t used = 0;
    for (int i = 0; i < PH_COUNT(designs); i++) {
        const char *rows = rows_of(&designs[i]);
        int width = width_of(rows);
        uint8_t advance = (uint8_t)(width + 1);
        PH_REQUIRE(used + BANDS * advance <= MOST_COLUMNS, "the built-in font needs more columns");
        glyphs[i] = (ph_glyph){designs[i].character,
                               used,
                               0,
                               advance,
                               advance,
                               .break_class = break_class_of(designs[i].character)};
        add_ink(columns + used, advance, rows, 0, ABOVE);
        if (!designs[i].rows) add_accent(columns + used, &designs[i], width);
        used += BANDS * advance;
    }
    /* A line starts one row above its capitals, so their accents rise into the line before. */
    font->header = (ph_font_header){.glyph_count = PH_COUNT(designs),
                                    .columns_size = MOST_COLUMNS + PH_FONT_PADDING,
                                    .top = 1 - ABOVE,
                                    .height = HEIGHT,
                                    .line_height = LINE_HEIGHT};
    font->glyphs = glyphs;
    font->columns = columns;
}
