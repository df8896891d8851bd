/* An input is an LDtk project. Each of its levels is read and compiled. */
#include "fuzz.h"
#include "import/ldtk/ldtk.h"
#include "level/ldtk_sample.h"
#include "level/level.h"
#include "platform/hosted/hosted.h"

#define FIELDS                                                                                     \
    LDTK_FIELD("a", "Array<Point>", "[{'cx':1,'cy':2}]")                                           \
    "," LDTK_FIELD("b", "EntityRef", LDTK_REFERENCE("A", "e")) "," LDTK_FIELD(                     \
        "c", "LocalEnum.Mood", "'Calm'") "," LDTK_FIELD("d", "Tile", "{'tilesetUid':1,'x':2}")
#define LAYERS                                                                                     \
    LDTK_ENTITIES(                                                                                 \
        LDTK_ENTITY("Hero", "e", 1, 1,                                                             \
                    FIELDS) ",{'__identifier':'Solid','width':3,"                                  \
                            "'height':3,'__tile':{'tilesetUid':1,'x':0,'y':0,'w':2,'h':2}}")       \
    "," LDTK_VALUES(4, 2, "1,2,3,0", LDTK_TILE(1, 1, 2, 4, "'f':3,'a':0.5,")) "," LDTK_TILES(      \
        "'__pxTotalOffsetX':-3,'__opacity':0.5,", LDTK_TILE(0, 0, 0, 0, ""))
#define BACKGROUND                                                                                 \
    "'bgRelPath':'t.png','__bgPos':{'topLeftPx':[1,0],'scale':[2,2],'cropRect':[1,0,2,1]},"

void fuzz_seeds(void) {
    static const char *const projects[] = {
        LDTK_ONE(8, 8, "", LAYERS),
        LDTK_PROJECT("'worlds':[{'worldLayout':'LinearVertical','levels':[" LDTK_LEVEL(
            "A", 8, 8, BACKGROUND, LAYERS) "]}]")};
    for (size_t i = 0; i < G_N_ELEMENTS(projects); i++)
        fuzz_seed_bytes(
            g_bytes_new_take(g_strdelimit(g_strdup(projects[i]), "'", '"'), strlen(projects[i])));
}

/* Every picture is this one, and levels in other files are left out, so an input opens no file. */
static void supply_picture(ldtk_project *project, const char *written) {
    level_image *image = g_new0(level_image, 1);
    image->path = g_strdup(written);
    image->picture = picture_new(8, 2);
    memset(image->picture->pixels, 200, 16 * sizeof(rgba));
    g_hash_table_replace(project->images, g_strdup(written), image);
}

static void ignore(ph_log_level level G_GNUC_UNUSED, const char *line G_GNUC_UNUSED) {}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ph_hosted_listen(ignore);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(ldtk_project) project = ldtk_decode("a.ldtk", bytes, NULL, NULL);
    if (!project) return 0;
    JSON_EACH (tileset, json_object_get(project->root, "defs"), "tilesets")
        supply_picture(project, json_text_of(tileset, "relPath"));
    ARRAY_EACH (const ldtk_level, level, project->levels) {
        if (*json_text_of(level->json, "externalRelPath")) continue;
        if (*json_text_of(level->json, "bgRelPath"))
            supply_picture(project, json_text_of(level->json, "bgRelPath"));
        g_autoptr(level_model) model = ldtk_read_level(project, level, NULL);
        if (model) compiled_level_free(level_compile(model, (level_options){0}, NULL));
    }
    return 0;
}
