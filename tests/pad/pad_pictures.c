// Stages the Pad screen's pictures and a report, with a simulated user: pad_pictures FOLDER WIDTH
#include "pad/results.h"
#include "pad/sim_rig.h"

static void shoot(Rig *rig, const char *folder, const char *name) {
    Error error;
    rig->app->overlays.message.seconds_left = 0;
    app_draw(rig->app);
    assert_ok(window_screenshot(&rig->app->window, path_in(folder, "/%s.png", name).text, &error),
              error);
}

static SimUser user_of_worn_pad(bool repaired) {
    Random random = {11};
    SimPad pad = sim_sound_pad(&random);
    pad.sticks[STICK_LEFT].gate = pad.sticks[STICK_RIGHT].gate = GATE_ROUND;
    pad.sticks[STICK_LEFT].noise = 0.008;
    pad.sticks[STICK_RIGHT].wear[FAULT_SHORT_DIAGONALS] = (Wear){.size = 0.2, .variant = 1};
    if (!repaired) {
        pad.sticks[STICK_LEFT].offset = (SrVec){0.26, -0.07};
        pad.sticks[STICK_LEFT].offset_fades = true;
        pad.chattering = 1 << SDL_CONTROLLER_BUTTON_B;
        pad.bounce_seconds = 0.012;
    }
    return sim_user(pad, &random);
}

static void stage_checkup(SimRig *sim, const char *folder) {
    Rig *rig = &sim->rig;
    const Checkup *checkup = &rig_tester(rig)->shown->checkup;
    sim_rig_take_pad(sim, user_of_worn_pad(false));
    rig_tap(rig, SDL_SCANCODE_C);
    for (TestKind kind = 0; kind < TEST_KINDS; kind++) {
        char name[32];
        while (checkup->running.kind != kind)
            rig_frames(rig, 1);
        rig_wait(rig, kind == TEST_SLOW ? 4.5 : kind == TEST_MOTORS ? 0.6 : 2.2);
        FORMAT(name, "pad-%s", test_name(kind));
        shoot(rig, folder, name);
    }
    rig_finish_checkup(rig);
    rig_wait(rig, 1);
    shoot(rig, folder, "pad");
    rig_tap(rig, SDL_SCANCODE_H);
    shoot(rig, folder, "pad-tuning");
    rig_tap(rig, SDL_SCANCODE_H);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    shoot(rig, folder, "pad-menu");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);

    sim_rig_take_pad(sim, user_of_worn_pad(true));
    rig_tap(rig, SDL_SCANCODE_C);
    rig_finish_checkup(rig);
    shoot(rig, folder, "pad-repaired");
    rig->on_sleep = NULL;
    Text page = {0};
    write_report(&page, checkup, time(NULL));
    write_file(path_in(folder, "/report.html").text, page.data);
    text_free(&page);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    const char *folder = argv[1];
    const int width = (int)strtol(argv[2], NULL, 10);
    SimRig sim;
    Rig *rig = &sim.rig;
    Rumble rumble = {0};
    rig_prepare(rig);
    rig_open(rig, (AppOptions){.screen = SCREEN_PAD,
                               .window = {.width = width,
                                          .height = width * 9 / 16,
                                          .renderer = RENDERER_SOFTWARE}});
    rig->app->window.frame_rate = 20;
    shoot(rig, folder, "pad-none");
    rig->pad = plug_pad("Virtual pad with worn sticks", true, &rumble);
    rig_frames(rig, 2);
    shoot(rig, folder, "pad-new");
    stage_checkup(&sim, folder);

    rig->pad = plug_model("Virtual PlayStation pad", 0x054c, 0x05c4);
    rig_frames(rig, 2);
    rig_tap_button(rig, SDL_CONTROLLER_BUTTON_X);
    shoot(rig, folder, "pad-playstation");
    rig_tap(rig, SDL_SCANCODE_B);
    rig_wait(rig, 12);
    shoot(rig, folder, "pad-question");
    rig_wait(rig, 12);
    shoot(rig, folder, "pad-untouched");
    rig_tap(rig, SDL_SCANCODE_B);
    rig_tap_button(rig, SDL_CONTROLLER_BUTTON_X);
    rig_wait(rig, 25);
    shoot(rig, folder, "pad-dead");
    rig->pad = plug_model("Virtual Nintendo pad", 0x057e, 0x2009);
    rig_frames(rig, 2);
    rig_tap_button(rig, SDL_CONTROLLER_BUTTON_A);
    shoot(rig, folder, "pad-nintendo");
    rig->pad = plug_pad("Unmapped joystick", false, NULL);
    rig_frames(rig, 2);
    rig_tap_button(rig, 3);
    shoot(rig, folder, "pad-unmapped");
    rig_tap(rig, SDL_SCANCODE_F7);
    shoot(rig, folder, "pad-mapping");
    rig_close(rig);
    return remove_scratch(NULL);
}
