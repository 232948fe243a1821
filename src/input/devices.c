#include "input/devices.h"

#include "platform/mappings.h"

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
