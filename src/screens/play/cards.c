#include "screens/play/private.h"

enum { MENU_WIDTH = 420, CARD_WIDTH = 380, CARD_PADDING = 18, LEAST_MARGIN = 12 };
enum { HEADING_LINE_BELOW = 56, HEADING_BOTTOM = 72 }; // from the heading's place
static const double HEADING_SHARE = 0.16;              // of the stage's height, from its top

// The heading lines up with the menu's left edge.
SrVec heading_place(const Layout *layout) {
    const Rect stage = layout->stage;
    return (SrVec){greater(stage.x + stage.w * PLAY_MENU_PLACE.x - MENU_WIDTH / 2.0,
                           layout->content.x + LEAST_MARGIN),
                   stage.y + stage.h * HEADING_SHARE};
}

static void draw_shadowed(Ui *ui, SrVec at, FontSize size, Colour colour, const char *text) {
    enum { SHADOW = 2 };
    TEXT_AT(ui, at.x + SHADOW, at.y + SHADOW, LEFT(size, GROUND), "%s", text);
    TEXT_AT(ui, at.x, at.y, LEFT(size, colour), "%s", text);
}

void heading_draw(Ui *ui, SrVec at, Colour colour, const char *text) {
    draw_shadowed(ui, at, FONT_TITLE, colour, text);
}

void heading_draw_line(Ui *ui, SrVec heading_at, Colour colour, const char *text) {
    draw_shadowed(ui, (SrVec){heading_at.x, heading_at.y + HEADING_LINE_BELOW}, FONT_LARGE, colour,
                  text);
}

// On a small stage it gives way to the menu and the heading.
Rect card_open(Ui *ui, const Layout *layout, double height) {
    const Rect stage = layout->stage;
    const SrVec heading = heading_place(layout);
    const double left = greater(stage.x + stage.w * (1 - PLAY_MENU_PLACE.x) - CARD_WIDTH / 2.0,
                                heading.x + MENU_WIDTH + LEAST_MARGIN + CARD_PADDING);
    const double right = stage.x + stage.w - LEAST_MARGIN - CARD_PADDING;
    const double top = greater(stage.y + stage.h * PLAY_MENU_PLACE.y - height / 2,
                               heading.y + HEADING_BOTTOM + CARD_PADDING);
    const Rect room = {left, lesser(top, stage.y + stage.h - CARD_PADDING - height),
                       lesser(CARD_WIDTH, right - left), height};
    ui_dialog(ui, rect_inset(room, -CARD_PADDING));
    return room;
}

void card_title(Ui *ui, Rect *room, const char *text) {
    const Rect row = cut_top(room, CARD_ROW, 0);
    TEXT_AT(ui, row.x, rect_centre(row).y, WITHIN(FONT_BOLD, ACCENT, row.w), "%s", text);
}

void card_row(Ui *ui, Rect *room, Colour colour, const char *label, const char *value) {
    const Rect row = cut_top(room, CARD_ROW, 0);
    const double y = rect_centre(row).y;
    const double taken = TEXT_AT(ui, row.x + row.w, y, RIGHT(FONT_BOLD, colour), "%s", value);
    TEXT_AT(ui, row.x, y, WITHIN(FONT_BODY, colour == TEXT ? DIM : colour, row.w - taken), "%s",
            label);
}

void card_medals(Ui *ui, Rect *room, const CastleFacts *facts, Medal earned, bool untouched) {
    enum { SIZE = 44, COLUMNS = MEDALS - MEDAL_BRONZE + 1 };
    Rect row = cut_top(room, MEDALS_HEIGHT, 0);
    const double width = row.w / COLUMNS;
    for (Medal medal = MEDAL_BRONZE; medal < MEDALS; medal++) {
        Rect column = cut_left(&row, width, 0);
        if (facts->medal_ticks[medal] == 0)
            continue;
        const SrVec label = rect_centre(cut_bottom(&column, CARD_ROW, 0));
        medal_draw(ui, medal_look(medal <= earned ? medal : MEDAL_NONE), rect_centre(column), SIZE);
        TEXT_AT(ui, label.x, label.y, CENTRED(FONT_SMALL, medal <= earned ? TEXT : DIM), "%s %s",
                medal_name(medal), target_text(facts->medal_ticks[medal]).text);
    }
    const SrVec label = rect_centre(cut_bottom(&row, CARD_ROW, 0));
    medal_draw(ui, untouched ? MEDAL_LOOKS_UNTOUCHED : MEDAL_LOOKS_EMPTY, rect_centre(row), SIZE);
    TEXT_AT(ui, label.x, label.y, CENTRED(FONT_SMALL, untouched ? TEXT : DIM), "no hit");
}

static int score_count(const ArenaPlay *arena) {
    int count = 0;
    while (count < KEPT_SCORES && arena->scores.best[count].points > 0)
        count++;
    return count;
}

double card_scores_height(const ArenaPlay *arena) {
    return score_count(arena) > 0 ? CARD_ROW * (1 + score_count(arena)) : 0;
}

void card_scores(Ui *ui, Rect *room, const ArenaPlay *arena) {
    if (score_count(arena) > 0)
        card_title(ui, room, "Best scores");
    for (int i = 0; i < score_count(arena); i++) {
        const Score *score = &arena->scores.best[i];
        char label[48];
        FORMAT(label, "wave %d%s", score->wave, i == arena->rank ? ", this run" : "");
        card_row(ui, room, i == arena->rank ? GOLD : TEXT, label, points_text(score->points).text);
    }
}

bool has_medals(const CastleFacts *facts) {
    return castle_medal(facts, 1) != MEDAL_NONE;
}

MedalLook medal_look(Medal medal) {
    static const MedalLook LOOKS_OF[MEDALS] = {MEDAL_LOOKS_EMPTY, MEDAL_LOOKS_BRONZE,
                                               MEDAL_LOOKS_SILVER, MEDAL_LOOKS_GOLD};
    return LOOKS_OF[medal];
}

static void count_row(Ui *ui, Rect *room, const char *label, int count) {
    card_row(ui, room, TEXT, label, points_text(count).text);
}

// After the result, in its line.
static void add_verdict(char *line, size_t size, const Play *play, bool is_best) {
    const size_t used = strlen(line);
    if (play->shows_replay)
        return;
    if (play_why_no_record(play))
        snprintf(line + used, size - used, "  (%s: no record)", play_why_no_record(play));
    else if (is_best)
        snprintf(line + used, size - used, "  A new best!");
}

static void draw_arena_ending(const Play *play, const Layout *layout, Ui *ui) {
    enum { ROWS = 4 };
    const ArenaRun *run = &play->timeline.world.arena;
    const bool won = play->state == PLAY_WON;
    const char *lost = play->shows_replay ? "End of replay" : "Game over";
    char line[128];
    FORMAT(line, "%s points, wave %d", points_text(run->score).text, run->wave + !won);
    add_verdict(line, sizeof line, play, play->arena.rank == 0);
    heading_draw(ui, heading_place(layout), won ? GOLD : TEXT, won ? "Victory" : lost);
    heading_draw_line(ui, heading_place(layout), GOLD, line);

    const double scores = card_scores_height(&play->arena);
    Rect room = card_open(ui, layout, ROWS * CARD_ROW + (scores > 0 ? CARD_GAP + scores : 0));
    card_title(ui, &room, "This run");
    count_row(ui, &room, "runes", run->runes);
    count_row(ui, &room, "near misses", run->near_misses);
    count_row(ui, &room, "hits", play->timeline.world.health.hits);
    cut_top(&room, CARD_GAP, 0);
    card_scores(ui, &room, &play->arena);
}

static void draw_tally(const World *world, Rect *room, Ui *ui) {
    const Castle *castle = &world->castle;
    const int penalty = castle_penalty(castle, world->level);
    char label[64];
    char value[48];
    card_row(ui, room, TEXT, "time taken", clock_text(castle->ticks).text);
    FORMAT(label, "runes missed: %d", world->level->rune_count - castle->claims);
    FORMAT(value, "%d of %d", castle->claims, world->level->rune_count);
    if (penalty > 0)
        FORMAT(value, "+%d s", penalty / SR_TICKS_PER_SECOND);
    card_row(ui, room, penalty > 0 ? DANGER : TEXT, penalty > 0 ? label : "runes", value);
    count_row(ui, room, "tries", castle->tries);
    FORMAT(label, "hits: %d", world->health.hits);
    FORMAT(value, "+%s", gap_text(castle->fines).text);
    if (castle->fines > 0)
        card_row(ui, room, DANGER, label, value);
    else
        count_row(ui, room, "hits", world->health.hits);
}

// What there is still to gain, which is the reason to go again.
static void draw_next_medal(const CastleFacts *facts, int result, Rect *room, Ui *ui) {
    Medal next = castle_medal(facts, result) + 1;
    while (next < MEDALS && facts->medal_ticks[next] == 0)
        next++;
    char text[96] = "Gold! Now beat your ghost.";
    if (next < MEDALS)
        FORMAT(text, "%s faster for %s", gap_text(result - facts->medal_ticks[next]).text,
               medal_name(next));
    const SrVec at = rect_centre(cut_top(room, CARD_ROW, 0));
    TEXT_AT(ui, at.x, at.y, CENTRED(FONT_BOLD, GOLD), "%s", text);
}

// After the Gorgon: every level's best, and their sum once all have one.
static void draw_campaign(const Courses *courses, Rect *room, Ui *ui) {
    int total = 0;
    bool is_whole = true;
    for (const Course *it = courses->list; it < courses->list + BUILT_IN_COURSES; it++) {
        const Medal medal = course_best_medal(it);
        char value[64] = "not yet";
        if (it->best.ticks > 0)
            FORMAT(value, "%s  %s", medal ? medal_name(medal) : "",
                   clock_text(it->best.ticks).text);
        card_row(ui, room, TEXT, it->facts.title, value);
        total += it->best.ticks;
        is_whole &= it->best.ticks > 0;
    }
    card_row(ui, room, GOLD, "the whole Castle", is_whole ? clock_text(total).text : "not yet");
}

static void draw_castle_card(const Play *play, bool is_finale, const Layout *layout, Ui *ui) {
    enum { TALLY_ROWS = 4, CAMPAIGN_ROWS = BUILT_IN_COURSES + 1 };
    const World *world = &play->timeline.world;
    const Course *course = play_course(play);
    const int result = castle_result(&world->castle, world->level);
    const bool shows_medals =
        course && has_medals(&course->facts) && !play->shows_old_level && !play_why_no_record(play);
    const bool shows_best = !is_finale && !play->shows_replay && play->castle.to_beat > 0;
    const int rows = (is_finale ? CAMPAIGN_ROWS : TALLY_ROWS) + 1 + shows_best + shows_medals;
    Rect room =
        card_open(ui, layout, rows * CARD_ROW + (shows_medals ? CARD_GAP + MEDALS_HEIGHT : 0));
    card_title(ui, &room, is_finale ? "Your best times" : "This run");
    if (is_finale)
        draw_campaign(&play->castle.courses, &room, ui);
    else
        draw_tally(world, &room, ui);
    if (shows_best)
        card_row(ui, &room, TEXT, play->castle.is_best ? "best until now" : "best",
                 clock_text(play->castle.to_beat).text);
    if (!shows_medals)
        return;
    cut_top(&room, CARD_GAP, 0);
    card_medals(ui, &room, &course->facts, play_medal(play), play_is_untouched(play));
    draw_next_medal(&course->facts, result, &room, ui);
}

static void draw_castle_ending(const Play *play, const Layout *layout, Ui *ui) {
    const World *world = &play->timeline.world;
    const Course *course = play_course(play);
    const SrVec at = heading_place(layout);
    if (world->castle.state != CASTLE_FINISHED) {
        heading_draw(ui, at, TEXT, "End of replay");
        return;
    }
    const bool is_finale = !play->shows_replay && play->castle.chosen == BUILT_IN_COURSES - 1;
    const int result = castle_result(&world->castle, world->level);
    const Medal medal = play_medal(play);
    char line[128];
    FORMAT(line, "%s%s%s", clock_text(result).text, medal ? "  " : "",
           medal ? medal_name(medal) : "");
    add_verdict(line, sizeof line, play, play->castle.is_best);
    const char *title = course ? course->facts.title : world->level->name;
    heading_draw(ui, at, is_finale ? GOLD : TEXT, is_finale ? "The Castle is free" : title);
    heading_draw_line(ui, at, GOLD, line);
    draw_castle_card(play, is_finale, layout, ui);
}

void ending_draw(const Play *play, const Layout *layout, Ui *ui) {
    if (play->timeline.world.mode == MODE_CASTLE)
        draw_castle_ending(play, layout, ui);
    else
        draw_arena_ending(play, layout, ui);
}
