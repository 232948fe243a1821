// What the user holds and hears: keys, pads and the speaker, with the settings for them.
#pragma once

#include "base/message.h"
#include "formats/settings.h"
#include "input/controls.h"
#include "platform/audio.h"

typedef struct {
    Controls controls;
    Pads pads;
    Audio audio;
    Settings settings;
    bool focused; // whether keys are coming to this window
} Devices;

// A fault in the user's own files is only a message. False if `mappings`, a file that the command
// line names and otherwise NULL, is bad. The caller closes the devices whatever the result.
bool devices_open(Devices *devices, const Folders *folders, const char *mappings, Message *message,
                  Error *error);
void devices_close(Devices *devices);

// The pad that drives, or NULL.
const Pad *devices_pad(const Devices *devices);

// Call once a tick.
TickInput devices_take_input(Devices *devices);

typedef struct {
    bool muted_at_start; // by --mute, which is not stored
    bool tried_device;
    double quiet_from;
} SoundState;

bool sound_is_on(const SoundState *sound, const Settings *settings);

// Call once a frame.
void sound_update(SoundState *sound, Devices *devices, double now, bool running, bool has_music);
