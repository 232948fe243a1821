// Builds a mapping for a device by asking for one control at a time.
#pragma once

#include "base/file.h"
#include "platform/pads.h"
#include <SDL.h>
#include <stdbool.h>

// Finds which of a device's own buttons, hats or axes the user has just worked. A control counts
// once it has gone out and come back, so one that is stuck, or has only now begun to report where
// it rests, is never picked and holds nothing up.

// SDL's mappings give a hat's number one digit.
enum { GESTURE_AXES = 64, GESTURE_BUTTONS = 256, GESTURE_HATS = 10 };

typedef enum {
    GESTURE_NONE,
    GESTURE_BUTTON,
    GESTURE_HAT,
    GESTURE_HALF_AXIS,  // from the centre to one end and back
    GESTURE_WHOLE_AXIS, // from one end to the other
} GestureKind;

typedef struct {
    GestureKind kind;
    int index;
    int way; // a hat's direction bit, or the end that an axis was pushed to: -1 or 1
} Gesture;

typedef struct {
    int anchor, still_polls; // how long it has stayed near which value
    bool from_centre;
    int end;       // the last one reached, or 0
    int crossings; // from one end to the other
} AxisWatch;

typedef struct {
    uint64_t ignored_axes;
    AxisWatch axes[GESTURE_AXES];
    bool buttons[GESTURE_BUTTONS];
    uint8_t hats[GESTURE_HATS];
    Gesture pressed; // the latest button or hat
    Gesture moved;   // the latest axis to finish
} GestureWatch;

enum { WIZARD_STEPS = 18, MAPPING_SIZE = 768 };

typedef struct {
    int step;
    bool wants_opposite; // this stick is made of buttons or a hat, so each way is asked for
    bool refused;        // the last control worked was already in use
    GestureWatch watch;
    struct {
        Gesture asked, opposite;
    } answers[WIZARD_STEPS];
} Wizard;

Wizard wizard_start(const Pad *pad);

// Call every frame. A control is taken when it is let go. The one given for jumping skips a step.
void wizard_poll(Wizard *wizard, const Pad *pad);
void wizard_skip(Wizard *wizard);
bool wizard_is_done(const Wizard *wizard);
const char *wizard_prompt(const Wizard *wizard);

// Why the last control was not taken, or "".
const char *wizard_note(const Wizard *wizard);

// False unless the answers so far are enough to play with.
bool wizard_mapping(const Wizard *wizard, const Pad *pad, char mapping[MAPPING_SIZE]);

// Keeps the mapping and puts it to use. True only if the device can then play; a mapping that
// could not is never kept. Pointers into `pads` do not outlast the call.
bool wizard_save(const Wizard *wizard, Pads *pads, SDL_JoystickID id, const Folders *folders,
                 Error *error);
