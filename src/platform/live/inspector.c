#include "platform/live/inspector.h"

#include "platform/live/describe.h"
#include "world/outline.h"
#include "world/split.h"

#include <phosphor/pairs.h>
#include <phosphor/sprite.h>
#include <phosphor/text.h>

enum { MARGIN = 3, GAP = 6, LEAST_SIDE = 8 };

ph_inspection ph_inspected;

/* As they were last drawn. */
static ph_rect panel;

static bool contains(ph_rect rect, ph_point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* On the screen, and never too small to click. */
static ph_rect box_of(const ph_actor *actor, ph_point origin) {
    ph_rect box = {0};
    ph_bounds bounds;
    if (actor->anim.sprite) {
        box = ph_sprite_canvas(actor->anim.sprite, actor->anim.frame);
        if (actor->flip_x) box.x = -box.x - box.width;
        if (actor->flip_y) box.y = -box.y - box.height;
    } else if (ph_trail_of(actor, &(ph_trail){0}, &bounds)) {
        box.x = ph_floor(bounds.left) - ph_round(actor->pos.x);
        box.y = ph_floor(bounds.top) - ph_round(actor->pos.y);
        box.width = ph_ceil(bounds.right) - ph_floor(bounds.left);
        box.height = ph_ceil(bounds.bottom) - ph_floor(bounds.top);
    }
    int wider = ph_max(LEAST_SIDE - box.width, 0), taller = ph_max(LEAST_SIDE - box.height, 0);
    return (ph_rect){origin.x + ph_round(actor->pos.x) + box.x - wider / 2,
                     origin.y + ph_round(actor->pos.y) + box.y - taller / 2, box.width + wider,
                     box.height + taller};
}

/* The smallest wins, since a larger one can be clicked elsewhere. Among equals it is the youngest.
 */
void ph_inspector_click(ph_point at) {
    if (contains(panel, at)) {
        ph_inspected.page++;
        return;
    }
    ph_inspected = (ph_inspection){.on_right = at.x < ph_screen_width() / 2};
    ph_point origin = ph_world.drawing.views[ph_view_at(at)].origin;
    int64_t smallest = INT64_MAX;
    PH_EACH (actor, NULL) {
        ph_rect box = box_of(actor, origin);
        if (!contains(box, at) || (int64_t)box.width * box.height > smallest) continue;
        smallest = (int64_t)box.width * box.height;
        ph_inspected.actor = actor->handle;
    }
}

/* The lines are gone through twice: to measure them, and to draw one page of them. */
typedef struct sheet {
    ph_description description;
    int count, first, rows;
    int name_width, value_width;
} sheet;

static bool is_on_page(sheet *page, int *row) {
    *row = page->count++ - page->first;
    return *row >= 0 && *row < page->rows;
}

static void measure_line(ph_description *self, const char *name, const char *value, bool own) {
    sheet *page = (sheet *)self;
    int row = 0;
    (void)own;
    if (!is_on_page(page, &row)) return;
    page->name_width = ph_max(page->name_width, ph_text_measure(NULL, "%s", name).width);
    page->value_width = ph_max(page->value_width, ph_text_measure(NULL, "%s", value).width);
}

static void draw_line(ph_description *self, const char *name, const char *value, bool own) {
    sheet *page = (sheet *)self;
    int row = 0;
    if (!is_on_page(page, &row)) return;
    int x = panel.x + MARGIN, y = panel.y + MARGIN + 2 + (row + 1) * ph_text_line_height(NULL);
    ph_text_draw_styled(x, y, &(ph_text_style){.color = own ? PH_CYAN : PH_LIGHT_GRAY}, "%s", name);
    ph_text_draw(x + page->name_width + GAP, y, "%s", value);
}

static void draw_panel(const ph_actor *actor, int bottom) {
    int line_height = ph_text_line_height(NULL);
    sheet page = {{measure_line}, .rows = ph_max((bottom - 4 * MARGIN) / line_height - 1, 1)};
    page.first = ph_inspected.page * page.rows;
    ph_describe_actor(&page.description, actor);
    int pages = (page.count + page.rows - 1) / page.rows;
    if (ph_inspected.page >= pages) {
        ph_inspected.page = 0;
        draw_panel(actor, bottom);
        return;
    }
    char title[96];
    ph_format(title, sizeof title, pages > 1 ? "%s #%u  (%d/%d: click)" : "%s #%u",
              ph_kind_of(actor)->name, (unsigned)actor->handle, ph_inspected.page + 1, pages);
    /* It only widens while it is open, so that changing numbers do not shake it. */
    int width =
        ph_max(page.name_width + GAP + page.value_width, ph_text_measure(NULL, "%s", title).width);
    ph_inspected.width = width =
        ph_min(ph_max(width + 2 * MARGIN, ph_inspected.width), ph_screen_width() - 4);
    panel =
        (ph_rect){ph_inspected.on_right ? ph_screen_width() - width - 2 : 2, 2, width,
                  (ph_min(page.count - page.first, page.rows) + 1) * line_height + 2 * MARGIN + 1};
    ph_draw_rect(panel, PH_BLACK);
    ph_draw_rect((ph_rect){panel.x, panel.y, width, line_height + MARGIN}, PH_DARK_GRAY);
    ph_draw_rect_outline(panel, PH_GRAY);
    ph_text_draw_styled(panel.x + MARGIN, panel.y + 2, &(ph_text_style){.color = PH_YELLOW}, "%s",
                        title);
    page.description.line = draw_line;
    page.count = 0;
    ph_describe_actor(&page.description, actor);
}

bool ph_inspector_draw(int bottom) {
    const ph_actor *actor = ph_actor_of(ph_inspected.actor);
    panel = (ph_rect){0};
    if (!actor) return false;
    PH_EACH_VIEW(player, ph_views_shown()) {
        const ph_view *view = &ph_world.drawing.views[player];
        ph_rect box = box_of(actor, view->origin), clip = ph_draw_set_clip(view->area);
        ph_draw_rect_outline((ph_rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2},
                             PH_YELLOW);
        ph_draw_set_clip(clip);
    }
    draw_panel(actor, bottom);
    return true;
}
