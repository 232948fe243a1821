// The lines at the top of the Lab's stage: what to watch, and what may surprise. Each is there only
// while it applies.

#include "screens/lab/lab_view.h"
#include "tuning/tunables.h"

enum { MARGIN = 8, LINE_HEIGHT = 18, MARK_X = 6, TEXT_X = 20, PADDING = 6 };

#define NOTE(notes, ...) FORMAT((notes)->lines[(notes)->count++], __VA_ARGS__)

static void note_race(Notes *notes, const Lab *lab, const Editor *editor) {
    if (!lab->ghosts.is_first_race || lab->timeline.ghost_count == 0)
        return;
    notes->opens_with_hint = true;
    NOTE(notes, "Run! You speed up along a sine, and the ghost evenly. Watch it %s.",
         lab->ghosts.feels[0].figures[TOP_PX] > editor->feel.figures[TOP_PX] ? "pull ahead"
                                                                             : "fall behind");
}

static void note_level(Notes *notes, const Lab *lab, const Editor *editor) {
    const Units units = editor_units(editor);
    Error no_room;
    if (lab_is_in_map(lab) &&
        !level_check_start(lab->level, &editor_params(editor)->player, &no_room))
        NOTE(notes, "Nothing is searched: %s.", no_room.message);
    if (lab_is_in_map(lab) && lab->place.is_out_of_date)
        NOTE(notes, "The map as last saved cannot be read. This is the version before.");
    if (lab_is_in_level(lab) && units.system == UNITS_TILES_SECONDS &&
        units.tile != lab->level->tile.x)
        NOTE(notes, "This map's tiles are %g px, but figures count in %g. Set units.tile to match.",
             lab->level->tile.x, units.tile);
}

static bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

// Moving below one handle may bring the notes onto the other, so each is looked at twice.
static Rect clear_of_handles(Rect area, const Rect *grips, int count) {
    for (int i = 0; i < 2 * count; i++) {
        const Rect grip = grips[i % count];
        if (overlap(area, grip))
            area.y = grip.y + grip.h + MARGIN;
    }
    return area;
}

// The article's own numbers have the traps of turning and of tilt, so those wait for their rows.
static bool is_in_hand(TrapSubject trap, const Scene *scene) {
    const Subject subject = subject_of(scene->editor);

    switch (trap) {
    case TRAP_OF_PLAYER: return subject == SUBJECT_RUN || subject == SUBJECT_JUMP;
    case TRAP_OF_TURNING: return scene->editor->selected == tunable_for_key("player.turn");
    case TRAP_OF_STICK:
        return devices_pad(scene->devices) &&
               (subject == SUBJECT_STICK ||
                scene->editor->selected == tunable_for_key("player.tilt"));
    case TRAP_OF_ENEMIES: break;
    }
    return subject == SUBJECT_ENEMIES;
}

Notes notes_of(const Lab *lab, const Scene *scene, const Framing *framing, const Fonts *fonts) {
    const Editor *editor = scene->editor;
    Notes notes = {0};
    if (scene->layout.panel.w == 0)
        return notes;
    note_race(&notes, lab, editor);
    if (subject_of(editor) == SUBJECT_STICK && !devices_pad(scene->devices))
        NOTE(&notes, "These values shape a pad's left stick. No pad is in use.");
    note_level(&notes, lab, editor);
    if (scene->project == PROJECT_BEHIND)
        NOTE(&notes, "These values are not saved in your game yet.");
    const bool shows_traps = !lab_is_in_level(lab); // where they would hide ledges
    for (int i = 0; i < editor->traps.count && shows_traps; i++)
        if (is_in_hand(editor->traps.subjects[i], scene))
            NOTE(&notes, "%s", editor->traps.notes[i]);
    if (enemies_are_full(&lab->timeline.world.swarm))
        NOTE(&notes, "The swarm is at its limit: no more are born until some go.");

    double widest = 0;
    for (int i = 0; i < notes.count; i++)
        widest = greater(widest, text_width(fonts, FONT_SMALL, notes.lines[i]));
    const Rect area = {framing->area.x + MARGIN, framing->area.y + MARGIN,
                       lesser(TEXT_X + widest + PADDING, framing->area.w - FIGURES_WIDTH),
                       notes.count * LINE_HEIGHT};
    Rect grips[SPAWNER_HANDLES];
    const int count = spawner_grips(lab, editor_params(editor), framing, grips);
    notes.area = clear_of_handles(area, grips, count);
    return notes;
}

void notes_draw(const Notes *notes, Ui *ui) {
    Rect rest = notes->area;
    for (int i = 0; i < notes->count; i++) {
        const char *text = notes->lines[i];
        const bool is_hint = i == 0 && notes->opens_with_hint;
        Rect line = cut_top(&rest, LINE_HEIGHT, 0);
        line.w = lesser(line.w, TEXT_X + text_width(&ui->fonts, FONT_SMALL, text) + PADDING);
        const double y = rect_centre(line).y;
        draw_rect(&ui->canvas, line, PANEL);
        TEXT_AT(ui, line.x + MARK_X, y, LEFT(FONT_SMALL, is_hint ? ACCENT : GOLD), "%s",
                is_hint ? "i" : "!");
        TEXT_AT(ui, line.x + TEXT_X, y, WITHIN(FONT_SMALL, is_hint ? TEXT : DIM, line.w - TEXT_X),
                "%s", text);
    }
}
