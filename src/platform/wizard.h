// Builds a mapping for a device by asking for one control at a time.
#pragma once

#include "platform/pads.h"

enum { WIZARD_STEPS = 18, WIZARD_AXES = 16, MAPPING_SIZE = 640 };

typedef struct {
    int step;
    bool awaiting_release;
    int16_t rest[WIZARD_AXES];
    char bindings[WIZARD_STEPS][12]; // in SDL's notation; empty if skipped
} Wizard;

Wizard wizard_start(const Pad *pad);

// Call every frame. Pressing the button given for jumping again skips a step.
void wizard_poll(Wizard *wizard, const Pad *pad);
void wizard_skip(Wizard *wizard);
bool wizard_is_done(const Wizard *wizard);
const char *wizard_prompt(const Wizard *wizard);

// False if nothing has been bound.
bool wizard_mapping(const Wizard *wizard, const Pad *pad, char mapping[MAPPING_SIZE]);
