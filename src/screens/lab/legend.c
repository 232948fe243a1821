// The legend: each kind in the map with its role and the reason, and the means to change them.
// It is a page of the menu, so keys and pads work it, but is drawn below the level and not over it.
#include "screens/lab/lab_view.h"
#include "view/level_view.h"

#include <math.h>
#include <string.h>

// In units.
enum { MARGIN = 12, ROW = 19, LEAST_ROWS = 5, MARK_WIDTH = 16, ROLE_WIDTH = 92, COUNT_WIDTH = 56 };
enum { GAP = 14, PROMPTS_WIDTH = 220, GRIP = 12, LEAST_DRAG = 5 };
static const double NAME_SHARE = 0.48; // of what the role and the count leave
enum { MOST_OUTLINED = 4000 };

static const char *const ROLE_HELP[ROLES] = {
    [ROLE_NOTHING] = "It stops nothing.",
    [ROLE_SOLID] = "Ground, wall and ceiling.",
    [ROLE_ONEWAY] = "Solid from above only.",
    [ROLE_HAZARD] = "Harmful to touch, and not solid.",
    [ROLE_SLOPE_UP] = "The lower triangle of its box, rising to the right.",
    [ROLE_SLOPE_DOWN] = "The lower triangle of its box, falling to the right.",
    [ROLE_START] = "Where the feet begin.",
    [ROLE_GOAL] = "What reach looks for a way to.",
    [ROLE_RUNE] = "A checkpoint, in the Castle.",
    [ROLE_SPRING] = "Throws the player, by its speed and direction.",
    [ROLE_EMITTER] = "Sends your enemies."};

static bool has_choices(const Choices *choices) {
    return choices->solids.count + choices->roles.count > 0 || choices->has_start ||
           choices->has_goal;
}

// The kinds come first, so that a kind's row stays where it is.
static void fill_kinds(const Place *place, const SrParams *params, Menu *menu) {
    enum { OTHER_ITEMS = 4 };
    const Map *map = &place->map;
    SrParams offered = *params;
    menu->is_drawn_by_screen = true;
    for (int i = 0; i < map->kind_count && menu->count < MAX_MENU_ITEMS - OTHER_ITEMS; i++)
        if (map->kinds[i].count > 0)
            menu_add(menu, ACTION_PICK_KIND, i, "%s", map->kinds[i].title)->stays = true;
    const NameList *roles = &place->legend.offered;
    if (roles->count > 0)
        menu_add(menu, ACTION_TAKE_ROLES, 0, "As in this game's other levels: %s%s",
                 roles->names[0], roles->count > 1 ? "…" : "")
            ->stays = true;
    if (map_offer_player(map, LIKENESS_EXACT, &offered, NULL))
        menu_add(menu, ACTION_OPEN_PAGE, PAGE_PLAYER, "Use this game's player");
    if (has_choices(&map->choices))
        menu_add(menu, ACTION_FORGET_CHOICES, 0, "Forget my choices, and go by the file")->stays =
            true;
    menu_add(menu, ACTION_BACK, 0, "Done");
}

// The piece that was clicked on, if it is one of several in the kind and has a name of its own.
static const Piece *single_piece(const Place *place) {
    const Map *map = &place->map;
    const Piece *piece = place->legend.piece > 0 ? &map->pieces[place->legend.piece - 1] : NULL;
    const Kind *kind = &map->kinds[place->legend.kind];
    return piece && piece->kind == place->legend.kind && *piece->label && kind->count > 1 &&
                   strcmp(piece->label, kind->name) != 0
               ? piece
               : NULL;
}

static void fill_roles(const Place *place, Menu *menu) {
    const Kind *kind = &place->map.kinds[place->legend.kind];
    const Piece *single = single_piece(place);
    FORMAT(menu->title, "%.40s",
           single && place->legend.is_single         ? single->label
           : *kind->name && strlen(kind->title) > 40 ? kind->name
                                                     : kind->title);
    text_make_printable(menu->title);
    menu->place = (SrVec){0.75, 1};
    for (Role role = 0; role < ROLES; role++)
        FORMAT(menu_add(menu, ACTION_GIVE_ROLE, (int)role, "%s", ROLE_NAMES[role])->note, "%s",
               kind->is_doubtful    ? role == kind->guess ? "perhaps" : ""
               : role == kind->role ? "now"
                                    : "");
    for (int i = 0; i < menu->count; i++)
        menu->items[i].stays = true;
    if (single)
        menu_add(menu, ACTION_PICK_SINGLY, 0,
                 place->legend.is_single ? "All of its kind, not only %s"
                                         : "Only %s, not all of its kind",
                 single->label)
            ->stays = true;
    FORMAT(menu->footer, "%s",
           menu_selected(menu) < ROLES ? ROLE_HELP[menu_selected(menu)]
                                       : "It was the one clicked on.");
}

static void fill_player(const Map *map, const SrParams *params, Menu *menu) {
    const GamePlayer *player = &map->player;
    Text facts = {0};
    text_append(&facts, "", 0);
    if (player->size.x > 0)
        text_printf(&facts, "%.4g x %.4g px. ", player->size.x, player->size.y);
    if (player->is_top_view)
        text_printf(&facts, "Top view. ");
    else if (player->gravity > 0)
        text_printf(&facts, "Gravity %g px/s2. ", player->gravity);
    if (player->speed > 0)
        text_printf(&facts, "Runs at %g px/s. ", player->speed);
    if (player->jump_speed > 0)
        text_printf(&facts, "Jumps at %g px/s. ", player->jump_speed);
    FORMAT(menu->title, "Use this game's player?");
    FORMAT(menu->footer, "%sOne undo takes it back.", facts.data);
    menu->place = (SrVec){0.5, 0.9};
    if (player->speed > 0)
        menu_add(menu, ACTION_TAKE_PLAYER, LIKENESS_IN_OUTLINE, "Its size, speed and jump, with %s",
                 params->player.model == SR_MODEL_LINEAR ? "my feel" : "the sine");
    menu_add(menu, ACTION_TAKE_PLAYER, LIKENESS_EXACT, "%s",
             player->speed > 0     ? "Exactly as it moves now: no sine"
             : player->gravity > 0 ? "Yes, use its size and gravity"
                                   : "Yes, use its size");
    menu_add(menu, ACTION_BACK, 0, "No, keep my tuning");
    text_free(&facts);
}

void legend_fill_menu(const Place *place, const SrParams *params, Menu *menu, Page page) {
    if ((int)page == PAGE_PLAYER)
        fill_player(&place->map, params, menu);
    else if ((int)page == PAGE_ROLE && place->legend.kind < place->map.kind_count)
        fill_roles(place, menu);
    else
        fill_kinds(place, params, menu);
}

static int row_of(const Map *map, int kind) {
    int row = 0;
    for (int i = 0; i < kind; i++)
        row += map->kinds[i].count > 0;
    return row;
}

// At the first question, or at the answers that other levels offer.
void legend_open(const Place *place, Menu *menu) {
    const Map *map = &place->map;
    menu_open(menu, (Page)PAGE_LEGEND);
    for (int i = map->kind_count - 1; i >= 0; i--)
        if (map->kinds[i].is_doubtful)
            menu_select(menu, row_of(map, place->legend.offered.count > 0 ? map->kind_count : i));
}

static void give_role(const Place *place, Role role, Choices *choices) {
    const Kind *kind = &place->map.kinds[place->legend.kind];
    const Piece *single = place->legend.is_single ? single_piece(place) : NULL;
    const char *layer = place->map.layers[kind->layer].name;
    Path name;
    FORMAT(name.text, "%s%s%s", layer, *layer ? "/" : "", single ? single->label : "");
    choices_set_role(choices, single ? name.text : kind->title, role);
}

static void take_player(const Map *map, Likeness likeness, const Host *host) {
    SrParams params = *editor_params(host->editor);
    if (map_offer_player(map, likeness, &params, NULL) && editor_may_edit(host->editor))
        editor_set(host->editor, &params, 0);
}

static LegendResult choose(const Place *place, Command command, Choices *choices) {
    const SrRect extent = place->map.level.stage.extent;
    const SrVec at = {round(clamp(command.at.x, extent.left, extent.right)),
                      round(clamp(command.at.y, extent.top, extent.bottom))};
    switch (command.action) {
    case ACTION_GIVE_ROLE: give_role(place, (Role)command.argument, choices); break;
    case ACTION_FORGET_CHOICES: choices_free(choices); break;
    case ACTION_TAKE_ROLES:
        for (int i = 0; i < place->legend.offered.count; i++)
            name_list_add(&choices->roles, place->legend.offered.names[i]);
        break;
    case ACTION_MOVE_START:
        choices->has_start = true;
        choices->start = at;
        break;
    case ACTION_MOVE_GOAL:
        choices->has_goal = true;
        choices->goal = at;
        break;
    default: return LEGEND_IGNORED;
    }
    return LEGEND_CHOSE;
}

LegendResult legend_act(Place *place, const Host *host, Command command, Choices *choices) {
    const Map *map = &place->map;
    Legend *legend = &place->legend;
    Menu *menu = host->menu;
    switch (command.action) {
    case ACTION_LEGEND:
        if (menu_shows(menu, (Page)PAGE_LEGEND))
            menu_back(menu);
        else
            legend_open(place, menu);
        break;
    case ACTION_PICK_PIECE:
        legend->piece = command.argument + 1;
        if (menu_is_open(menu))
            menu_select(menu, row_of(map, map->pieces[command.argument].kind));
        break;
    case ACTION_PICK_KIND: {
        const Kind *kind = &map->kinds[legend->kind = command.argument];
        legend->is_single = false;
        menu_open(menu, (Page)PAGE_ROLE);
        menu_select(menu, (int)(kind->is_doubtful ? kind->guess : kind->role));
        break;
    }
    case ACTION_PICK_SINGLY: legend->is_single = !legend->is_single; break;
    case ACTION_TAKE_PLAYER: take_player(map, (Likeness)command.argument, host); break;
    default: return choose(place, command, choices);
    }
    return LEGEND_DONE;
}

typedef struct {
    const Map *map;
    Canvas *canvas;
    int lit; // a kind, or NO_KIND
    const Piece *single;
    int drawn;
} Highlight;

static void draw_stroke(const Highlight *marks, SrVec from, SrVec to, const Kind *kind,
                        bool is_lit) {
    const double unit = level_unit(marks->canvas);
    if (is_lit)
        draw_line(marks->canvas, from, to, 1.5 * unit, WHITE);
    else
        draw_dashes(marks->canvas, from, to, 1.5 * unit, kind->is_doubtful ? GOLD : DIM);
}

static void mark_piece(void *user, const Piece *piece, const Transform *place) {
    static const SrVec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Highlight *marks = user;
    const Map *map = marks->map;
    const Kind *kind = piece->kind == NO_KIND ? NULL : &map->kinds[piece->kind];
    const bool is_lit = piece->kind == marks->lit &&
                        (!marks->single || strcmp(piece->label, marks->single->label) == 0);
    if (!kind || !(is_lit || kind->is_doubtful || kind->left_out))
        return;
    const Transform frame = transform_within(place, piece->frame);
    const Rect box = rect_inset(rect_of_box(transform_box(&frame, UNIT_SQUARE)),
                                kind->has_size ? 0 : -LEAST_DRAG * level_unit(marks->canvas));
    if (is_lit && marks->drawn < 16 * MOST_OUTLINED)
        draw_rect(marks->canvas, box, faded(WHITE, kind->has_size ? 0.4 : 0.9));
    // The sides of every tile would hide what they are to show.
    if (marks->drawn++ >= MOST_OUTLINED ||
        (is_lit && kind->make == MADE_OF_TILES && piece->outline_count == 0))
        return;
    for (int i = 0; piece->outline_count == 0 && i < COUNT_OF(SQUARE); i++)
        draw_stroke(marks, transform_point(&frame, SQUARE[i]),
                    transform_point(&frame, SQUARE[(i + 1) % COUNT_OF(SQUARE)]), kind, is_lit);
    for (int i = 0; i < piece->outline_count; i++) {
        const Contour *outline = &map->outlines[piece->first_outline + i];
        const SrVec *points = map->points + outline->first;
        for (int k = 0; k < outline->count - outline->is_line; k++)
            draw_stroke(marks, transform_point(place, points[k]),
                        transform_point(place, points[(k + 1) % outline->count]), kind, is_lit);
    }
}

static bool shows_legend(const Lab *lab, const Menu *menu) {
    return lab_is_in_map(lab) && menu_shows(menu, (Page)PAGE_LEGEND);
}

void legend_draw_marks(const Lab *lab, const Menu *menu, Canvas *canvas) {
    const Place *place = &lab->place;
    Highlight marks = {.map = &place->map, .canvas = canvas, .lit = NO_KIND};
    if (shows_legend(lab, menu) &&
        menu->items[menu_selected(menu)].command.action == ACTION_PICK_KIND) {
        marks.lit = menu->items[menu_selected(menu)].command.argument;
    } else if (menu_shows(menu, (Page)PAGE_ROLE)) {
        marks.lit = place->legend.kind;
        marks.single = place->legend.is_single ? single_piece(place) : NULL;
    }
    if (lab_is_in_map(lab) &&
        (marks.lit != NO_KIND || map_left_out(marks.map) + map_doubts(marks.map) > 0))
        map_visit(marks.map, box_of_rect(canvas_view(canvas)), mark_piece, &marks);
}

typedef struct {
    const Map *map;
    SrVec at;
    double near; // to a point, in px
    const Piece *found;
} Picking;

// The one in front, but any that has a part to play before one that has none.
static void pick_piece(void *user, const Piece *piece, const Transform *place) {
    Picking *picking = user;
    if (piece->kind == NO_KIND)
        return;
    const Kind *kinds = picking->map->kinds;
    const Kind *kind = &kinds[piece->kind];
    const Transform frame = transform_within(place, piece->frame);
    const Rect box = rect_of_box(transform_box(&frame, UNIT_SQUARE));
    if (rect_holds(rect_inset(box, box.w > 0 && box.h > 0 ? 0 : -picking->near), picking->at) &&
        (!picking->found || kind->role || kind->is_doubtful || kind->make != MADE_OF_TILES ||
         !kinds[picking->found->kind].role))
        picking->found = piece;
}

// It moves when it is let go, since the level is then made afresh.
static bool take_drag(const Framing *framing, Action action, SrVec point, Ui *ui) {
    const SrVec at = camera_to_units(&framing->camera, framing->area, point);
    const Rect grip = {at.x - GRIP, at.y - 2 * GRIP, 2 * GRIP, 2.5 * GRIP};
    const Mouse *mouse = &ui->mouse;
    if (!ui_grabs(ui, (int)action, rect_holds(framing->area, at) ? grip : (Rect){0}) ||
        hypot(mouse->at.x - mouse->pressed_at.x, mouse->at.y - mouse->pressed_at.y) < LEAST_DRAG)
        return false;
    if (mouse->released && rect_holds(framing->area, mouse->at))
        ui_send(ui, (Command){.action = action, .at = framing_mouse(framing, ui)});
    return true;
}

bool legend_take_mouse(const Lab *lab, const Menu *menu, const Framing *framing, Ui *ui) {
    const Level *level = lab->level;
    if (!lab_is_in_map(lab))
        return false;
    if (shows_legend(lab, menu)) {
        ui->deaf = false; // the level is a part of this page
        const SrVec at = framing_mouse(framing, ui);
        Picking picking = {&lab->place.map, at,
                           GRIP * camera_view(&framing->camera).w / framing->area.w, NULL};
        if (ui_clicked(ui, framing->area) && !ui_clicked(ui, framing->time_bar))
            map_visit(picking.map, box_of_rect(rect_inset((Rect){at.x, at.y, 0, 0}, -picking.near)),
                      pick_piece, &picking);
        if (picking.found)
            ui_send(ui, (Command){.action = ACTION_PICK_PIECE,
                                  .argument = (int)(picking.found - picking.map->pieces)});
        return true;
    }
    const SrRect goal = level->goal_count > 0 ? level->goals[0] : (SrRect){0};
    return (level->goal_count > 0 &&
            take_drag(framing, ACTION_MOVE_GOAL, (SrVec){(goal.left + goal.right) / 2, goal.bottom},
                      ui)) ||
           take_drag(framing, ACTION_MOVE_START, level->start, ui);
}

static void draw_kind(const Kind *kind, Rect row, bool is_selected, Ui *ui) {
    const double y = rect_centre(row).y;
    const Colour colour = kind->is_doubtful           ? GOLD
                          : kind->role == ROLE_HAZARD ? DANGER
                          : kind->role                ? MINT
                                                      : DIM;
    TEXT_AT(ui, cut_left(&row, ROLE_WIDTH, 0).x, y, LEFT(FONT_SMALL, colour), "%s%s",
            ROLE_NAMES[kind->is_doubtful ? kind->guess : kind->role], kind->is_doubtful ? "?" : "");
    TEXT_AT(ui, cut_left(&row, COUNT_WIDTH, GAP).x + COUNT_WIDTH, y, RIGHT(FONT_SMALL, DIM), "%d",
            kind->count);
    const Rect name = cut_left(&row, row.w * NAME_SHARE, GAP);
    TEXT_AT(ui, name.x, y, WITHIN(FONT_SMALL, is_selected ? GOLD : TEXT, name.w), "%s",
            *kind->name && text_width(&ui->fonts, FONT_SMALL, kind->title) > name.w ? kind->name
                                                                                    : kind->title);
    TEXT_AT(ui, row.x, y, WITHIN(FONT_SMALL, DIM, row.w), "%s",
            kind->left_out && !kind->is_doubtful && !kind->is_chosen ? kind->left_out : kind->why);
}

static void point_at(int item, Ui *ui) {
    ui_send(ui, (Command){.action = ACTION_POINT_AT_ITEM, .argument = item});
}

static void draw_heading(const Map *map, const Menu *menu, int shown, Rect row, Ui *ui) {
    SrVec at = {cut_right(&row, PROMPTS_WIDTH, 0).x, rect_centre(row).y};
    const int doubts = map_doubts(map);
    cut_left(&row, MARK_WIDTH, 0);
    ui_prompt_for(ui, &at, ACTION_CHOOSE, doubts > 0 ? "answer" : "change");
    ui_prompt_for(ui, &at, ACTION_BACK, "done");
    if (shown < menu->count)
        TEXT_AT(ui, row.x + row.w - GAP, at.y, RIGHT(FONT_SMALL, DIM), "%d of %d \u2193",
                menu_selected(menu) + 1, menu->count);
    if (doubts > 0)
        TEXT_AT(ui, row.x, at.y, LEFT(FONT_BOLD, GOLD), "What does the gold row do? %d to answer",
                doubts);
    else
        TEXT_AT(ui, row.x, at.y, LEFT(FONT_BOLD, ACCENT), "Legend");
}

void legend_draw(const Lab *lab, const Scene *scene, const Framing *framing, Ui *ui) {
    const Menu *menu = scene->menu;
    const int grabbed = ui->mouse.down ? ui->mouse.grabbed : 0;
    if ((grabbed == ACTION_MOVE_START || grabbed == ACTION_MOVE_GOAL) &&
        ui_hovers(ui, framing->area))
        ui_tag(ui, (SrVec){ui->mouse.at.x, ui->mouse.at.y - GRIP}, ALIGN_CENTRE, GOLD,
               grabbed == ACTION_MOVE_START ? "start" : "goal");
    if (!shows_legend(lab, menu))
        return;
    Rect content = scene->layout.content;
    const double below = content.y + content.h - (framing->area.y + framing->area.h);
    Rect box = cut_bottom(&content, greater(below, (LEAST_ROWS + 1) * ROW + MARGIN), 0);
    draw_rect(&ui->canvas, box, PANEL);
    box = rect_inset(box, MARGIN / 2.0);
    const int shown = (int)(box.h / ROW) - 1;
    const int selected = menu_selected(menu);
    draw_heading(&lab->place.map, menu, shown, cut_top(&box, box.h - shown * ROW, 0), ui);
    if (ui->mouse.wheel && ui_hovers(ui, box))
        point_at(clamp_int(selected - ui->mouse.wheel, 0, menu->count - 1), ui);
    for (int i = selected / shown * shown; i < min_int((selected / shown + 1) * shown, menu->count);
         i++) {
        const MenuItem *item = &menu->items[i];
        Rect row = cut_top(&box, ROW, 0);
        if (ui_clicked(ui, row) || (ui->mouse.moved && ui_hovers(ui, row)))
            point_at(i, ui);
        if (ui_clicked(ui, row))
            ui_send(ui, (Command){.action = ACTION_CHOOSE});
        if (i == selected)
            draw_rect(&ui->canvas, row, LINE);
        TEXT_AT(ui, cut_left(&row, MARK_WIDTH, 0).x + 2, rect_centre(row).y, LEFT(FONT_SMALL, GOLD),
                "%s", i == selected ? ">" : "");
        if (item->command.action == ACTION_PICK_KIND)
            draw_kind(&lab->place.map.kinds[item->command.argument], row, i == selected, ui);
        else
            TEXT_AT(ui, row.x, rect_centre(row).y,
                    WITHIN(FONT_SMALL, i == selected ? GOLD : TEXT, row.w), "%s", item->label);
    }
}
