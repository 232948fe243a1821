// What the Pad screen knows: which device is on show, and what has been seen of each.
#pragma once

#include "pad/results.h"
#include "platform/wizard.h"
#include "screens/screen.h"

enum { STICK_TRAIL = 40, MAX_SUBJECTS = MAX_PADS + 2 };

typedef struct {
    double least, greatest;
    bool seen, pulled;
} TriggerRange;

// A device that is or was connected. All zeros is an empty place.
typedef struct {
    SDL_JoystickID id; // NO_PAD for the simulated stick
    Checkup checkup;
    ButtonTallies buttons; // whether or not a test was running
    int last_button;       // or -1
    TriggerRange triggers[STICKS];
} Subject;

// Something that takes effect once it has been held for a while.
typedef struct {
    double began, progress;
    bool spent; // until it is let go
} Hold;

typedef struct {
    Subject subjects[MAX_SUBJECTS]; // the first is the simulated stick
    Subject *shown;
    SDL_JoystickID followed; // the device that was last the best to show
    PadReading reading;
    StickSide side;                       // for single tests
    RawStick trails[STICKS][STICK_TRAIL]; // by tick, in a ring

    SrParams params; // the tuning, with this pad's own stick values
    Assessment assessment;
    Verdict verdict_before;
    int assessed; // the check-up's count of results that those are for

    bool mapping;
    Wizard wizard;
    Hold menu_hold, check_hold;
    Timeline timeline; // of the strip
} Tester;

void tester_start(Tester *tester);
void tester_free(Tester *tester);

// NULL for the simulated stick, and for a pad that has been unplugged.
const Pad *tester_pad(const Tester *tester, const Pads *pads);
bool tester_is_simulating(const Tester *tester);

// Whether a test or the wizard has the pad.
bool tester_is_busy(const Tester *tester);

// `pad` is NULL for the simulated stick.
void tester_show(Tester *tester, const Pads *pads, const Pad *pad);

// Forgets all that has been seen of the device on show.
void tester_forget(Tester *tester);

// Takes in `reading`, for the statistics and for any test.
void tester_take_reading(Tester *tester, double now);

// Brings the assessment up to date with the results and with `params`.
void tester_assess(Tester *tester, const SrParams *params);

// What the Pad screen's keys, clicks and menu do.

// False leaves the command to the app.
bool tester_act(Tester *tester, const Host *host, Command command);
void tester_fill_menu(const Tester *tester, const Host *host, Page page);

// Ends any test or mapping, with a word about it.
void tester_stop(Tester *tester, Message *message);
void tester_finish_mapping(Tester *tester, const Host *host);

// The tuning in force, with the stick values of the pad on show.
SrParams tester_params(const Tester *tester, const Editor *editor);

// A stick as a dial: where it is, what the game makes of that, and what its tests found.

// A stick's range on the screen.
typedef struct {
    SrVec centre;
    double radius;
} Dial;

// The largest that leaves room for a square gate's sides.
Dial dial_within(Rect area);
SrVec dial_point(Dial dial, SrVec tilt);

void draw_dial_face(Canvas *canvas, Dial dial);
void draw_sweep_outline(Canvas *canvas, Dial dial, const PadTest *test, Colour colour);

// The stick's ring, and the way that it came.
void draw_dial_position(Canvas *canvas, Dial dial, const Tester *tester, StickSide side);

// Sends the simulated stick where the mouse drags it, from a press in `area`.
void drag_simulated_stick(Ui *ui, Rect area, Dial dial);

void draw_stick_card(const Tester *tester, Ui *ui, Rect card, StickSide side);
void draw_response_card(const Tester *tester, Ui *ui, Rect card);

// The device on show: a mapped pad drawn as a pad, and any other as its raw axes and buttons.

// `pad` is NULL once it has been unplugged.
void draw_controls_card(const Tester *tester, const Pad *pad, Ui *ui, Rect card);

// The card that says what to do next: check the pad, follow a test, map it, or read the verdict.

void draw_guide_card(const Tester *tester, const Scene *scene, Ui *ui, Rect card);

// One mark for each test, which a click runs alone.
void draw_steps(const Tester *tester, Ui *ui, Rect card);

// The picture of the Pad screen.

void tester_draw(const Tester *tester, const Scene *scene, Ui *ui);
