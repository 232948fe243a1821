#include "input/actions.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name
#define PAD(control) ((int)(control) == PAD_NONE ? 0 : FIRST_PAD_CONTROL + (control))
#define AS_ROW(id, name, group, scope, repeats, key, key2, button, button2, help)                  \
    [ACTION_##                                                                                     \
        id] = {name,    group,                                                                     \
               help,    SCOPE_##scope,                                                             \
               repeats, {{SDL_SCANCODE_##key, SDL_SCANCODE_##key2}, {PAD(button), PAD(button2)}}},

const ActionInfo ACTIONS[BOUND_ACTIONS] = {ACTION_LIST(AS_ROW)};
