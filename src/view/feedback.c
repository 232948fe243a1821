#include "view/feedback.h"

#include "motion/scalar.h"

enum { HIT_RUMBLE_MILLISECONDS = 220 };

enum { IN_ARENA = 1 << MODE_ARENA, IN_LAB = 1 << MODE_LAB, IN_CASTLE = 1 << MODE_CASTLE };
enum { ANYWHERE = IN_ARENA | IN_LAB | IN_CASTLE };

// In the Lab a hit only flashes.
static const struct {
    unsigned event, where;
    Sound sound;
    bool rumbles;
} CUES[] = {
    {EVENT_JUMP, ANYWHERE, SOUND_JUMP, false},
    {EVENT_LAND, ANYWHERE, SOUND_LAND, false},
    {EVENT_HIT, IN_ARENA | IN_CASTLE, SOUND_HIT, true},
    {EVENT_CLAIM, IN_ARENA, SOUND_CLAIM, false},
    {EVENT_NEAR_MISS, IN_ARENA, SOUND_NEAR_MISS, false},
    {EVENT_WAVE_BEGINS, IN_ARENA, SOUND_WAVE, false},
    {EVENT_WAVE_CLEARED, IN_ARENA, SOUND_CLEAR, false},
    {EVENT_RUNE_LOST, IN_ARENA, SOUND_FALL, true},
    {EVENT_GAME_OVER, IN_ARENA, SOUND_GAME_OVER, false},
    {EVENT_CLAIM, IN_CASTLE, SOUND_CHECKPOINT, false},
    {EVENT_SHATTER, IN_CASTLE, SOUND_SHATTER, false},
    {EVENT_KNOCK, IN_CASTLE, SOUND_KNOCK, false},
    {EVENT_PUT_BACK, IN_CASTLE, SOUND_FALL, true},
    {EVENT_WAVE_BEGINS, IN_CASTLE, SOUND_GORGON_WAKES, false},
    {EVENT_RUNES_LIGHT, IN_CASTLE, SOUND_RUNES_LIGHT, false},
    {EVENT_WAVE_CLEARED, IN_CASTLE, SOUND_GORGON_STRUCK, false},
    {EVENT_GOAL_OPENS, IN_CASTLE, SOUND_GORGON_BEATEN, true},
    {EVENT_VICTORY, IN_CASTLE, SOUND_CLEAR, false},
};

void feedback_give(Devices *devices, const World *world, bool live) {
    // A claim rises with the multiplier, which the first quick one has already taken to 2.
    const int claim_semitones = world->arena.multiplier - 2;
    bool rumbles = false;
    for (int i = 0; i < COUNT_OF(CUES); i++) {
        if (!(world->events & CUES[i].event) || !(CUES[i].where >> world->mode & 1))
            continue;
        audio_play(&devices->audio, CUES[i].sound,
                   CUES[i].sound == SOUND_CLAIM ? claim_semitones : 0);
        rumbles |= CUES[i].rumbles;
    }
    const Pad *pad = devices_pad(devices);
    if (rumbles && live && pad && devices->settings.rumble &&
        devices->controls.last_used == DEVICE_PAD)
        pad_rumble(pad, MOTOR_LOW, HIT_RUMBLE_MILLISECONDS);
}
