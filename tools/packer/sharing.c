#include "packer/sharing.h"

#include "pack/level_format.h"
#include "packer/palette.h"

#include <string.h>

enum {
    SPARE_SLOTS = 32,  /* A group leaves these for the colours that translucency makes. */
    OWN_OPACITIES = 4, /* A palette has tables for so many besides the quarters. */
};

static void list_sheets(const asset *owner, GPtrArray *sheets) {
    for (guint i = 0; i < owner->sheets->len; i++)
        g_ptr_array_add(sheets, &g_array_index(owner->sheets, art_sheet, i));
}

GPtrArray *sharing_common_sheets(const area_list *list, const GPtrArray *assets) {
    GPtrArray *sheets = g_ptr_array_new();
    for (guint i = 0; i < assets->len; i++) {
        const asset *next = assets->pdata[i];
        if (next->kind != ASSET_LEVEL && !g_hash_table_contains(list->local, next))
            list_sheets(next, sheets);
    }
    return sheets;
}

static int compare_spellings(const void *a, const void *b) {
    return strcmp(((const asset *)a)->spelling, ((const asset *)b)->spelling);
}

GPtrArray *sharing_own_sheets(const area *place) {
    GPtrArray *sheets = g_ptr_array_new();
    if (place->level) list_sheets(place->level, sheets);
    g_autoptr(GList) sprites =
        g_list_sort(g_hash_table_get_keys(place->sprites), compare_spellings);
    for (const GList *next = sprites; next; next = next->next) list_sheets(next->data, sheets);
    return sheets;
}

/* Adds the colours that `known` lacks to `into`. A count past a few palettes' worth is no use. */
static void add_colors(color_tally *into, const art_sheet *sheet, const color_tally *known) {
    for (uint32_t i = 0; i < sheet->colors->len && into->count < PALETTE_TOO_MANY; i++) {
        uint32_t argb = art_color_at(sheet, i).argb;
        if (argb && tally_find(known, argb & 0xffffff) < 0) tally_add(into, argb & 0xffffff, 1);
    }
}

static uint32_t count_with(const color_tally *tally, const color_tally *more) {
    uint32_t count = tally->count;
    for (uint32_t i = 0; i < more->count; i++) count += tally_find(tally, more->colors[i]) < 0;
    return count;
}

/* Making sprites common. */

typedef struct area_needs {
    color_tally *colors; /* with the common ones, and without a photograph's */
    bool has_photograph;
} area_needs;

typedef struct promotion {
    area_list *list;
    color_tally *common;
    area_needs *needs; /* for each area */
} promotion;

static area_needs needs_of(const area *place, const color_tally *common) {
    area_needs needs = {tally_new(), false};
    tally_merge(needs.colors, common);
    g_autoptr(GPtrArray) sheets = sharing_own_sheets(place);
    for (guint i = 0; i < sheets->len; i++) {
        const art_sheet *sheet = sheets->pdata[i];
        if (sheet->backdrop && sheet->colors->len > PALETTE_SIZE)
            needs.has_photograph = true;
        else
            add_colors(needs.colors, sheet, common);
    }
    return needs;
}

/* A photograph could use any slot, but it gives way to sprites that most areas need. */
static bool has_room(const area_needs *needs, const color_tally *added, bool is_popular) {
    uint32_t count = count_with(needs->colors, added);
    uint32_t kept = !needs->has_photograph ? 0 : is_popular ? PALETTE_BACKDROP_SLOTS : PALETTE_SIZE;
    return count == needs->colors->count ? !needs->has_photograph || is_popular
                                         : count + kept <= PALETTE_SIZE;
}

/* Makes all of the sprites common, or none. */
static void try_together(promotion *state, asset *const *sprites, guint count, bool is_popular) {
    g_autoptr(color_tally) added = tally_new();
    for (guint i = 0; i < count; i++)
        add_colors(added, &g_array_index(sprites[i]->sheets, art_sheet, 0), state->common);
    for (guint i = 0; added->count > 0 && i < state->list->areas->len; i++) {
        bool needs_it =
            count == 1 && g_hash_table_contains(area_at(state->list, i)->sprites, *sprites);
        if (!needs_it && !has_room(&state->needs[i], added, is_popular)) return;
    }
    tally_merge(state->common, added);
    for (guint i = 0; i < state->list->areas->len; i++) {
        tally_merge(state->needs[i].colors, added);
        GHashTable *needed = area_at(state->list, i)->sprites;
        for (guint n = 0; g_hash_table_size(needed) > 0 && n < count; n++)
            g_hash_table_remove(needed, sprites[n]);
    }
    for (guint i = 0; i < count; i++) g_hash_table_remove(state->list->local, sprites[i]);
}

static void count_need(void *sprite, void *value G_GNUC_UNUSED, void *counts) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, sprite));
    g_hash_table_insert(counts, sprite, GUINT_TO_POINTER(count + 1));
}

/* A common sprite is stored and loaded once. So first go those that most areas need, one by one;
 * then the others that any needs, if they all fit; and then likewise those that none does. */
static void promote(promotion *state, const GPtrArray *assets) {
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < state->list->areas->len; i++)
        g_hash_table_foreach(area_at(state->list, i)->sprites, count_need, counts);
    g_autoptr(GPtrArray) rare = g_ptr_array_new(), unneeded = g_ptr_array_new();
    for (guint i = 0; i < assets->len; i++) {
        asset *next = assets->pdata[i];
        if (!g_hash_table_contains(state->list->local, next)) continue;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, next));
        if (2 * count > state->list->areas->len)
            try_together(state, &next, 1, true);
        else
            g_ptr_array_add(count ? rare : unneeded, next);
    }
    try_together(state, (asset **)rare->pdata, rare->len, false);
    try_together(state, (asset **)unneeded->pdata, unneeded->len, false);
    for (guint i = 0; i < rare->len; i++) {
        g_autoptr(color_tally) added = tally_new();
        add_colors(added, &g_array_index(((asset *)rare->pdata[i])->sheets, art_sheet, 0),
                   state->common);
        if (added->count == 0 && state->common->count <= PALETTE_SIZE)
            try_together(state, (asset **)&rare->pdata[i], 1, false);
    }
}

static void remove_if_common(void *sprite, void *value G_GNUC_UNUSED, void *context) {
    const area_list *list = context;
    for (guint i = 0; !g_hash_table_contains(list->local, sprite) && i < list->areas->len; i++)
        g_hash_table_remove(area_at(list, i)->sprites, sprite);
}

void sharing_make_common(area_list *list, const GPtrArray *assets, const GArray *literals) {
    for (guint i = 0; i < assets->len; i++) {
        asset *next = assets->pdata[i];
        /* An area's copy of a sprite has that sprite's id as its part. */
        if (ph_id_of(next->spelling) < PH_FIRST_LOCAL_SPRITE)
            g_hash_table_remove(list->local, next);
        if (next->kind == ASSET_SPRITE) remove_if_common(next, NULL, list);
    }
    g_autoptr(color_tally) common = palette_new();
    palette_add_literals(common, literals, 0);
    g_autoptr(GPtrArray) sheets = sharing_common_sheets(list, assets);
    for (guint i = 0; i < sheets->len; i++) add_colors(common, sheets->pdata[i], common);
    area_needs *needs = g_new(area_needs, list->areas->len);
    for (guint i = 0; i < list->areas->len; i++) needs[i] = needs_of(area_at(list, i), common);
    promote(&(promotion){list, common, needs}, assets);
    for (guint i = 0; i < list->areas->len; i++) tally_free(needs[i].colors);
    g_free(needs);
}

/* Grouping areas. */

typedef struct own_art {
    color_tally *colors, *opacities;          /* that the common palette lacks */
    uint32_t fewest_colors, fewest_opacities; /* in any one area */
} own_art;

static void clear_own_art(void *data) {
    own_art *old = data;
    tally_free(old->colors);
    tally_free(old->opacities);
}

static own_art own_art_of(const GPtrArray *sheets, const color_tally *palette, bool is_fixed) {
    own_art own = {tally_new(), tally_new(), 0, 0};
    for (guint i = 0; i < sheets->len; i++) {
        const art_sheet *sheet = sheets->pdata[i];
        for (uint32_t n = 0; n < sheet->colors->len; n++) {
            art_color color = art_color_at(sheet, n);
            uint32_t opacity = color.argb >> 24, rgb = color.argb & 0xffffff;
            if ((opacity + 1) % 64 > 1) tally_add(own.opacities, opacity, 1);
            if (opacity && !is_fixed && tally_find(palette, rgb) < 0) tally_add(own.colors, rgb, 1);
        }
    }
    own.fewest_colors = own.colors->count;
    own.fewest_opacities = own.opacities->count;
    return own;
}

/* Sharing must not reduce art that would be exact, nor reduce other art much more. */
static bool can_share(uint32_t together, uint32_t fewest, uint32_t room, uint32_t spare) {
    bool is_alike = together <= fewest + fewest / 4;
    return together + spare <= room || (is_alike && (together <= room || fewest > room));
}

/* The group that needs the fewest more colours for `own`, or -1. */
static int best_group(const GArray *groups, const own_art *own, uint32_t room) {
    int best = -1;
    uint32_t least = UINT32_MAX;
    for (guint i = 0; i < groups->len && least > 0; i++) {
        const own_art *group = &g_array_index(groups, own_art, i);
        uint32_t fewest = MIN(group->fewest_colors, own->fewest_colors);
        uint32_t most = MAX(room, fewest + fewest / 4), colors = group->colors->count;
        for (uint32_t n = 0; n < own->colors->count && colors <= most; n++)
            colors += tally_find(group->colors, own->colors->colors[n]) < 0;
        bool adds_nothing = colors == group->colors->count && colors <= room;
        if (colors - group->colors->count >= least ||
            !(adds_nothing || can_share(colors, fewest, room, SPARE_SLOTS)) ||
            !can_share(count_with(group->opacities, own->opacities),
                       MIN(group->fewest_opacities, own->fewest_opacities), OWN_OPACITIES, 0))
            continue;
        best = (int)i;
        least = colors - group->colors->count;
    }
    return best;
}

GPtrArray *sharing_groups(const area_list *list, const color_tally *palette, bool is_fixed) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GArray) arts = g_array_new(false, false, sizeof(own_art));
    g_array_set_clear_func(arts, clear_own_art);
    for (guint i = 0; i < list->areas->len; i++) {
        g_autoptr(GPtrArray) sheets = sharing_own_sheets(area_at(list, i));
        if (sheets->len == 0) continue;
        own_art own = own_art_of(sheets, palette, is_fixed);
        int number = best_group(arts, &own, PALETTE_SIZE - palette->count);
        if (number < 0) {
            number = (int)groups->len;
            g_array_append_val(arts, own);
            g_ptr_array_add(groups, g_ptr_array_new());
        } else {
            own_art *group = &g_array_index(arts, own_art, number);
            tally_merge(group->colors, own.colors);
            tally_merge(group->opacities, own.opacities);
            group->fewest_colors = MIN(group->fewest_colors, own.fewest_colors);
            group->fewest_opacities = MIN(group->fewest_opacities, own.fewest_opacities);
            clear_own_art(&own);
        }
        g_ptr_array_add(groups->pdata[number], area_at(list, i));
    }
    return groups;
}
