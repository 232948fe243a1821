// The part of actions.h that belongs to the Lab.
#pragma once

// clang-format off
#define LAB_ACTIONS(ROW) \
    ROW(FREEZE, "freeze", "Lab", LAB, false, F, UNKNOWN, BUTTON(B), PAD_NONE, "Freeze or run") \
    ROW(STEP_BACK, "step_back", "Lab", LAB, true, COMMA, UNKNOWN, PAD_RIGHT_STICK_LEFT, PAD_NONE, "One tick back") \
    ROW(STEP_ON, "step_on", "Lab", LAB, true, PERIOD, UNKNOWN, PAD_RIGHT_STICK_RIGHT, PAD_NONE, "One tick on") \
    ROW(SCRUB_BACK, "scrub_back", "Lab", LAB, true, LEFTBRACKET, UNKNOWN, PAD_NONE, PAD_NONE, "Half a second back") \
    ROW(SCRUB_ON, "scrub_on", "Lab", LAB, true, RIGHTBRACKET, UNKNOWN, PAD_NONE, PAD_NONE, "Half a second on") \
    ROW(SLOW, "slow", "Lab", LAB, false, SLASH, UNKNOWN, PAD_NONE, PAD_NONE, "Slow motion") \
    ROW(LOOP, "loop", "Lab", LAB, false, Q, UNKNOWN, PAD_NONE, PAD_NONE, "Loop the last input") \
    ROW(PIN, "pin", "Lab", LAB, false, G, UNKNOWN, BUTTON(LEFTSTICK), PAD_NONE, "Pin as a ghost") \
    ROW(SWAP, "swap", "Lab", LAB, false, X, UNKNOWN, PAD_NONE, PAD_NONE, "Swap with ghost B") \
    ROW(REGROUP, "regroup", "Lab", LAB, false, B, UNKNOWN, PAD_NONE, PAD_NONE, "Bring ghosts back") \
    ROW(UNPIN, "unpin", "Lab", LAB, false, C, UNKNOWN, PAD_NONE, PAD_NONE, "Clear ghosts") \
    ROW(MARKS, "marks", "Lab", LAB, false, E, UNKNOWN, PAD_NONE, PAD_NONE, "Rulers and hitboxes") \
    ROW(LEVEL, "level", "Lab", LAB, false, 1, KP_1, PAD_NONE, PAD_NONE, "Level or flat floor") \
    ROW(ARCS, "arcs", "Lab", LAB, false, 2, KP_2, PAD_NONE, PAD_NONE, "The jump's arcs") \
    ROW(WHOLE_LEVEL, "whole_level", "Lab", LAB, false, 3, KP_3, PAD_NONE, PAD_NONE, "See the whole level") \
    ROW(REACH, "reach", "Lab", LAB, false, 4, KP_4, PAD_NONE, PAD_NONE, "Ledges in reach") \
    ROW(SPAWNER, "spawner", "Lab", LAB, false, 5, KP_5, PAD_NONE, PAD_NONE, "Spawner in a level") \
    ROW(LEGEND, "legend", "Lab", LAB, false, 6, KP_6, PAD_NONE, PAD_NONE, "The level's legend") \
    ROW(GOAL_HERE, "goal_here", "Lab", LAB, false, 7, KP_7, PAD_NONE, PAD_NONE, "Put the goal here")
// clang-format on

#define LAB_KEYLESS_ACTIONS                                                                        \
    ACTION_SCRUB_TO, ACTION_MOVE_SPAWNER, ACTION_AIM_SPAWNER, ACTION_ZOOM, ACTION_SHOW_WAY,        \
        ACTION_FLAT_FLOOR, ACTION_BUILT_IN_LEVEL, ACTION_OPENED_LEVEL, ACTION_PROJECT_LEVEL,       \
        ACTION_PICK_PIECE, ACTION_PICK_KIND, ACTION_PICK_SINGLY, ACTION_GIVE_ROLE,                 \
        ACTION_TAKE_ROLES, ACTION_FORGET_CHOICES, ACTION_TAKE_PLAYER, ACTION_MOVE_START,           \
        ACTION_MOVE_GOAL
