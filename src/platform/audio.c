#include "platform/audio.h"

static void fill(void *synth, Uint8 *bytes, int length) {
    synth_render(synth, (float *)(void *)bytes, length / (int)sizeof(float));
}

bool audio_open(Audio *audio, Error *error) {
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = 512,
                                  .callback = fill,
                                  .userdata = &audio->synth};
    // Apart from video, because a failure in a shared call would shut both down.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    return audio->device || FAIL(error, "playing without sound: %s", SDL_GetError());
}

void audio_close(Audio *audio) {
    if (audio->device)
        SDL_CloseAudioDevice(audio->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->device = 0;
}

void audio_set(Audio *audio, double volume, double music) {
    if (!audio->device)
        return;
    SDL_LockAudioDevice(audio->device);
    audio->synth.volume = volume;
    audio->synth.music = music;
    SDL_UnlockAudioDevice(audio->device);
    if (audio->running != (volume > 0))
        SDL_PauseAudioDevice(audio->device, volume == 0);
    audio->running = volume > 0;
}

void audio_play(Audio *audio, Sound sound, int semitones) {
    if (!audio->running)
        return;
    SDL_LockAudioDevice(audio->device);
    synth_play(&audio->synth, sound, semitones);
    SDL_UnlockAudioDevice(audio->device);
}

// It is kept for a device that has yet to open.
void audio_choose_tune(Audio *audio, Tune tune) {
    if (audio->device)
        SDL_LockAudioDevice(audio->device);
    audio->synth.tune = tune;
    if (audio->device)
        SDL_UnlockAudioDevice(audio->device);
}
