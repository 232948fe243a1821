// Play's menus: the title and the pages behind it, the pause, and the end of a run.
#pragma once

#include "screens/play/play.h"
#include "screens/screen.h"

#define PAGE_TITLE ((Page)PAGE_OF_SCREEN)
#define PAGE_ARENA ((Page)(PAGE_OF_SCREEN + 1))
#define PAGE_PRACTICE ((Page)(PAGE_OF_SCREEN + 2))
#define PAGE_COURSES ((Page)(PAGE_OF_SCREEN + 3))
#define PAGE_CHARACTERS ((Page)(PAGE_OF_SCREEN + 4))
#define PAGE_ENDING ((Page)(PAGE_OF_SCREEN + 5))
#define PAGE_TIMES ((Page)(PAGE_OF_SCREEN + 6))

// These pages lie on the left under a heading, with what they are about on the right. This is
// their middle, as shares of the stage's size.
#define PLAY_MENU_PLACE ((SrVec){0.25, 0.6})

// For ACTION_PLAY_COURSE, in place of a course's index.
enum { NEXT_COURSE = -1 };

void play_fill_menu(const Play *play, const Host *host, Page page);

// The course that the player is about to run, by the menu or on its start line. NULL if none.
const Course *play_course_in_view(const Play *play, const Menu *menu);

// Whether the Arena's page is open, with or without others over it.
bool play_menu_is_in_arena(const Menu *menu);
