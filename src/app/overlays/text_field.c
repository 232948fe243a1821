// A line being typed: the selected value, or a name to save the tuning under.
#include "app/overlays/overlays.h"

#include "formats/value.h"

enum { WIDTH = 620, HEIGHT = 146, MARGIN = 18, PADDING = 6, CARET_WIDTH = 2 };
enum { TITLE_Y = 22, LINE_Y = 55, LINE_HEIGHT = 30, HINT_Y = 85, HINT_LINE = 15 };
enum { PROMPTS_Y = 126 };

static void open_field(TextField *field, Editor *editor, FieldKind kind, const char *suggestion) {
    if (!editor_may_edit(editor))
        return;
    *field = (TextField){.kind = kind, .untouched = true, .typed = field->typed};
    FORMAT(field->text, "%s", suggestion);
    SDL_StartTextInput();
}

void field_close(TextField *field) {
    field->kind = FIELD_CLOSED;
    SDL_StopTextInput();
}

void field_ask_value(TextField *field, Editor *editor) {
    const int tunable = editor->selected;
    if (tunable_is_fold(tunable))
        tunable_nudge(editor, tunable, 1, 0);
    else
        open_field(field, editor, FIELD_VALUE,
                   tunable_text(editor, tunable, tunable_value(editor, tunable)).text);
}

// Suggests a name that can be taken as it is, since a pad cannot type another.
void field_ask_name(TextField *field, Editor *editor) {
    const PresetRef *source = &editor->history.now.source;
    char name[PRESET_NAME_SIZE];
    FORMAT(name, "%s", source->name);
    bool taken = source->kind != PRESET_OWN;
    for (int number = 2; taken; number++) {
        FORMAT(name, "%.40s-%d", source->name, number);
        taken = os_version(path_in(editor->history.folders->user, "presets/%s.ini", name).text);
    }
    open_field(field, editor, FIELD_NAME, name);
}

void field_ask_note(TextField *field, Editor *editor) {
    open_field(field, editor, FIELD_NOTE, "");
}

static void mark_edited(TextField *field) {
    field->untouched = field->confirming = false;
    field->refusal = (Error){0};
}

void field_type(TextField *field, const char *text) {
    const size_t used = field->untouched ? 0 : strlen(field->text);
    if (used + strlen(text) < sizeof field->text)
        text_format(field->text + used, sizeof field->text - used, "%s", text);
    mark_edited(field);
}

void field_erase(TextField *field) {
    const char *last = field->text;
    for (const char *next = field->text; *next && !field->untouched; utf8_next(&next))
        last = next;
    field->text[last - field->text] = '\0';
    mark_edited(field);
}

static void submit_name(TextField *field, Editor *editor) {
    History *history = &editor->history;
    Error error;
    const SaveResult result =
        history_save_as(history, text_trim(field->text), field->confirming, &error);
    field->confirming = result == SAVE_WOULD_REPLACE;
    if (result == SAVE_FAILED)
        message_fail(editor->message, &error);
    if (result == SAVE_DONE) {
        message_say(editor->message, "Saved %s", history->now.source.path.text);
        field_close(field);
    }
}

// An untouched suggestion is rounded, so setting it would change the value.
static void submit_value(TextField *field, Editor *editor) {
    if (field->untouched ||
        tunable_enter(editor, editor->selected, field->text, &field->typed, &field->refusal))
        field_close(field);
}

Command field_submit(TextField *field, Editor *editor) {
    if (field->kind == FIELD_NOTE) {
        field_close(field);
        return (Command){.action = ACTION_SET_NOTE, .text = field->text};
    }
    if (field->kind == FIELD_NAME)
        submit_name(field, editor);
    else
        submit_value(field, editor);
    return (Command){.action = ACTION_NONE};
}

// An untouched suggestion is shown selected, and anything else with a caret.
static void draw_line_of_text(const TextField *field, Rect line, Ui *ui) {
    const Rect inside = rect_inset(line, PADDING);
    const double x = inside.x + PADDING / 2.0;
    const double width = text_width(&ui->fonts, FONT_BOLD, field->text);
    draw_rounded(&ui->canvas, line, PADDING, GROUND);
    if (field->untouched)
        draw_rect(&ui->canvas, (Rect){inside.x, inside.y, width + PADDING, inside.h}, LINE);
    else
        draw_rect(&ui->canvas, (Rect){x + width + 1, inside.y, CARET_WIDTH, inside.h}, GOLD);
    TEXT_AT(ui, x, rect_centre(line).y, LEFT(FONT_BOLD, GOLD), "%s", field->text);
}

static void describe_value(const Editor *editor, char *hint, size_t size) {
    const SrParam *param = tunable_param(editor->selected);
    const Unit shown = units_choose(tunable_units(editor, editor->selected), param->unit);
    char range[128];
    value_describe_range_in(param, shown, range, sizeof range);
    if (tunable_is_figure(editor->selected)) // what can be reached is the solver's to say
        FORMAT(range, "In %s", shown.name);
    const UnitNames units = units_accepted(param->unit);
    if (units.count > 1)
        text_format(hint, size,
                    "%s. A fraction works too, and a unit: %s. To read every value in other units, "
                    "see Units under Settings in the menu.",
                    range, units.text);
    else
        text_format(hint, size, "%s", range);
}

void field_draw(const TextField *field, const Editor *editor, SrVec middle, Ui *ui) {
    const Rect box = {middle.x - WIDTH / 2.0, middle.y - HEIGHT / 2.0, WIDTH, HEIGHT};
    const double x = box.x + MARGIN;
    const char *title = "Save as";
    const char *verb = "save";
    char hint[sizeof field->refusal.message] = "A preset keeps every value but the stick's.";
    if (field->kind == FIELD_VALUE) {
        title = tunable_param(editor->selected)->key;
        verb = "set";
        describe_value(editor, hint, sizeof hint);
    } else if (field->kind == FIELD_NOTE) {
        title = "Note for the report";
        verb = "keep";
        FORMAT(hint, "Such as a ticket number, the owner or the work done.");
    } else if (field->confirming) {
        verb = "replace";
        FORMAT(hint, "That preset exists. Replace its values? Its comments are kept.");
    }
    const bool is_refused = *field->refusal.message;
    ui_dialog(ui, box);
    TEXT_AT(ui, x, box.y + TITLE_Y, LEFT(FONT_BOLD, ACCENT), "%s", title);
    draw_line_of_text(
        field, (Rect){x, box.y + LINE_Y - LINE_HEIGHT / 2.0, WIDTH - 2 * MARGIN, LINE_HEIGHT}, ui);
    draw_paragraph(
        &ui->fonts, (SrVec){x, box.y + HINT_Y},
        WITHIN(FONT_SMALL, field->confirming || is_refused ? DANGER : DIM, WIDTH - 2 * MARGIN),
        HINT_LINE, is_refused ? field->refusal.message : hint);
    SrVec at = {x, box.y + PROMPTS_Y};
    ui_prompt_for(ui, &at, ACTION_CHOOSE, verb);
    ui_prompt_for(ui, &at, ACTION_BACK, "cancel");
}
