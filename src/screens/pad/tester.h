// What the Pad screen knows: which device is on show, and what has been seen of each.
#pragma once

#include "pad/results.h"
#include "platform/wizard.h"
#include "screens/screen.h"
#include <math.h>

// Y and N answer a question, so for as long as one stands they neither redo nor mute.
#define ACTION_YES ACTION_REDO
#define ACTION_NO ACTION_MUTE

enum { STICK_TRAIL = 40, MAX_TESTED = MAX_PADS + 2 };

typedef struct {
    double least, greatest;
    bool seen, pulled;
} TriggerRange;

// A device that is or was connected. All zeros is an empty place.
typedef struct {
    SDL_JoystickID id; // NO_PAD for the simulated stick
    Checkup checkup;
    ButtonTallies buttons; // whether or not a test was running
    StickMeter sticks[STICKS];
    TriggerRange triggers[STICKS];
    Path report;  // the latest saved
    int reported; // the check-up's count of results that it is for, or -1
} TestedPad;

// Something that takes effect once it has been held for a while.
typedef struct {
    double began, progress;
    bool spent; // until it is let go
} Hold;

typedef struct {
    TestedPad tested_pads[MAX_TESTED]; // the first is the simulated stick
    TestedPad *shown;
    SDL_JoystickID followed; // the device that was last the best to show
    PadReading reading;
    StickSide side;                       // for single tests
    RawStick trails[STICKS][STICK_TRAIL]; // by tick, in a ring

    SrParams params; // the tuning, with this pad's own stick values
    Findings findings;
    Words effects[MAX_FINDINGS];
    Advice advice;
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

// Whether there are results that no report has yet.
bool tester_has_unsaved(const Tester *tester);
// Brings the findings and the advice up to date with the results and with `params`.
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

// The views.

void tester_draw(const Tester *tester, const Scene *scene, Ui *ui);
// A stick as a dial, with its live figures. While it is under test, a gold thumb shows what to do.
void draw_stick_card(const Tester *tester, Ui *ui, Rect card, StickSide side, double seconds);
void draw_response_card(const Tester *tester, Ui *ui, Rect card);
// A mapped pad drawn as a pad, and any other as its raw axes and buttons. `pad` is NULL once it has
// been unplugged.
void draw_controls_card(const Tester *tester, const Pad *pad, Ui *ui, Rect card);
// Says what to do next: check the pad, follow a test, map it, or read the verdict.
void draw_guide_card(const Tester *tester, const Scene *scene, Ui *ui, Rect card, double seconds);
// One mark for each test, which a click runs alone.
void draw_steps(const Tester *tester, Ui *ui, Rect card);

static inline Colour colour_of(Verdict verdict) {
    static const Colour COLOURS[] = {[VERDICT_GOOD] = MINT,
                                     [VERDICT_UNKNOWN] = DIM,
                                     [VERDICT_WORN] = GOLD,
                                     [VERDICT_FAULTY] = DANGER};
    return COLOURS[verdict];
}

// From 0 up to 1 and back, smoothly, once a period.
static inline double out_and_back(double seconds, double period) {
    return (1 - cos(2 * SR_PI * seconds / period)) / 2;
}
