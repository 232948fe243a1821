// What the Lab's tests, pictures and benchmark share: its state, its framing, and small maps.
#pragma once

#include "app/overlays/overlays.h"
#include "screens/lab/lab_view.h"
#include "support/rig.h"

static inline Lab *lab_of(const Rig *rig) {
    return rig->app->screens.states[SCREEN_LAB];
}

// As the latest frame had it, with the panel shown.
static inline Framing rig_framing(const Rig *rig) {
    const Layout layout = layout_fit(&rig->app->ui.canvas, PANEL_FULL);
    return framing_of(lab_of(rig), &layout, rig->app->loop.lag);
}

// From the level's px to the window's pixels.
static inline SrVec on_screen(const Rig *rig, SrVec point) {
    const Framing framing = rig_framing(rig);
    const SrVec at = camera_to_units(&framing.camera, framing.area, point);
    const double scale = rig->app->ui.canvas.scale;
    return (SrVec){at.x * scale, at.y * scale};
}

static inline void hold_key(Rig *rig, SDL_Scancode key, int frames, int then) {
    push_key(key, true);
    rig_frames(rig, frames);
    push_key(key, false);
    rig_frames(rig, then);
}

static inline void set_value(Rig *rig, const char *key, double value) {
    SrParams params = *rig_params(rig);
    assert_true(sr_param_set(&params, sr_param_find(key), value));
    editor_set(&rig->app->editor, &params, 0);
}

// The search runs on the real clock, and the rig on its own.
static inline void await_reach(Rig *rig) {
    enum { MOST_MILLISECONDS = 120000 };
    for (int waited = 0; !survey_is_for(&lab_of(rig)->survey, rig_params(rig)); waited++) {
        assert_true(waited < MOST_MILLISECONDS);
        SDL_Delay(1);
        screens_update(&rig->app->screens);
    }
}

// A map of 1600 by 480 px whose floor is at y = 400, with the start at x = 100. `ground` adds
// objects to the layer of that floor, and `rest` adds layers.
static inline Path write_map(const Rig *rig, const char *layer, const char *ground,
                             const char *rest) {
    Text map = {0};
    text_printf(&map,
                "<map orientation='orthogonal' width='100' height='30' tilewidth='16' "
                "tileheight='16'>\n"
                "<objectgroup name='%s'><object x='0' y='400' width='1600' height='80'/>%s"
                "</objectgroup>\n"
                "<objectgroup name='marks'><object name='start' x='100' y='400'/></objectgroup>\n"
                "%s</map>\n",
                layer, ground, rest);
    const Path path = write_user_file(&rig->system.folders, "room.tmx", map.data);
    text_free(&map);
    return path;
}

// Two blocks on that floor, 48 px and 120 px high and too far apart to jump between.
#define LOW_AND_HIGH                                                                               \
    "<object x='200' y='352' width='64' height='48'/>"                                             \
    "<object x='560' y='280' width='64' height='120'/>"
