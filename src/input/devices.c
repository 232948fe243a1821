#include "input/devices.h"

#include "platform/mappings.h"

#include <stdio.h>

bool devices_open(Devices *devices, const Folders *folders, const char *mappings, Message *message,
                  Error *error) {
    int count = 0;
    devices->focused = true;
    if (!pads_open(&devices->pads, error))
        message_fail(message, error);
    if (!mappings_load_stored(folders, error))
        message_fail(message, error);
    if (mappings && !mappings_load(mappings, &count, error))
        return false;
    pads_rescan(&devices->pads);

    if (!bindings_load(&devices->controls.bindings, folders, error))
        message_fail(message, error);
    return true;
}

void devices_close(Devices *devices) {
    audio_close(&devices->audio);
    pads_close(&devices->pads);
}

const Pad *devices_pad(const Devices *devices) {
    return pads_find(&devices->pads, devices->pads.active);
}

TickInput devices_take_input(Devices *devices) {
    return controls_take_input(&devices->controls, pads_driving_stick(&devices->pads));
}

// Keeps the speaker in step with the settings and with whether time is running.

// A sound that has begun rings out after a pause.
static const double RING_OUT_SECONDS = 1.2;
static const double LOUDEST = 1.5;

bool sound_is_on(const SoundState *sound, const Settings *settings) {
    return !settings->muted && !sound->muted_at_start;
}

void sound_update(SoundState *sound, Devices *devices, double now, bool running, bool has_music) {
    const Settings *settings = &devices->settings;
    if (running)
        sound->quiet_from = now + RING_OUT_SECONDS;
    const bool audible = sound_is_on(sound, settings) && now < sound->quiet_from;
    Error error;
    if (audible && !sound->tried_device) {
        sound->tried_device = true;
        if (!audio_open(&devices->audio, &error))
            fprintf(stderr, "sinerun: %s\n", error.message);
    }
    const double level = (double)settings->volume / MAX_VOLUME;
    const double music =
        running && has_music && settings->music ? (double)settings->music_volume / MAX_VOLUME : 0;
    // Squared, so that the steps sound about equal.
    audio_set(&devices->audio, audible ? level * level * LOUDEST : 0, music * music);
}
