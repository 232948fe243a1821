// Milliseconds for a frame of the Lab in a map of 100 by 40 tiles, and in one that repeats it ten
// times each way. The player runs and jumps through the same scenery in both, with reach shown.
// Then the same with the whole level in view; and the small map with a step, or a hill of two
// slopes, on every platform.
//
// Given `LEVEL [KIND=ROLE...]`, it times a step of jump.height there instead: to new marks, and to
// the search's end.
#include "app/test_lab.h"

enum { COLUMNS = 100, ROWS = 40, TILE = 16, FRAMES = 601, ROUNDS = 5 };

// A floor, and short platforms all over the air. Rows count up from the floor.
static bool is_solid(int column, int row) {
    return row < 2 || (row % 4 == 1 && (column + 3 * row) % 10 < 3);
}

static Path write_level(const Rig *rig, int times, const char *bump) {
    const int columns = COLUMNS * times;
    const int rows = ROWS * times;
    Text map = {0};
    text_printf(&map,
                "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
                "tileheight='%d'><layer name='solid' width='%d' height='%d'><data encoding='csv'>",
                columns, rows, TILE, TILE, columns, rows);
    for (int i = 0; i < columns * rows; i++)
        text_printf(&map, "%s%d", i ? "," : "",
                    is_solid(i % COLUMNS, (rows - 1 - i / columns) % ROWS));
    text_printf(&map, "</data></layer><objectgroup name='solid'>");
    for (int i = 0; bump && i < COLUMNS * (ROWS - 1); i++) {
        const int column = i % COLUMNS;
        const int row = 1 + i / COLUMNS;
        if (is_solid(column, row) && !is_solid(column, row + 1) && (column + 3 * row) % 10 == 0)
            text_printf(&map, "<object x='%d' y='%d'><polygon points='%s'/></object>",
                        column * TILE, (rows - 1 - row) * TILE, bump);
    }
    text_printf(
        &map,
        "</objectgroup><objectgroup><object name='start' x='400' y='%d'/></objectgroup></map>",
        (rows - 2) * TILE);
    const Path path = write_user_file(&rig->system.folders, "level.tmx", map.data);
    text_free(&map);
    return path;
}

static double median_ms(Rig *rig) {
    enum { LEG_FRAMES = 150, JUMP_FRAMES = 25 };
    const System real = system_find();
    double seconds[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        const bool goes_right = frame / LEG_FRAMES % 2 == 0;
        if (frame % LEG_FRAMES == 0) {
            push_key(SDL_SCANCODE_RIGHT, goes_right);
            push_key(SDL_SCANCODE_LEFT, !goes_right);
        }
        if (frame % JUMP_FRAMES == 0)
            push_key(SDL_SCANCODE_SPACE, frame / JUMP_FRAMES % 2);
        const double began = clock_now(&real.clock);
        rig_frames(rig, 1);
        seconds[frame] = clock_now(&real.clock) - began;
    }
    return 1000 * number_median(seconds, FRAMES);
}

// Frames come as on a display of 60 Hz, and the change is read at the start of one.
static void time_marks(LevelRequest level) {
    const System real = system_find();
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .level = level, .muted = true});
    const Survey *survey = &lab_of(&rig)->survey;
    assert_false(lab_is_in_doubt(lab_of(&rig)));
    double worst[2] = {0};
    for (int step = 0; step < ROUNDS; step++) {
        await_reach(&rig);
        set_value(&rig, "jump.height", rig_params(&rig)->jump.height + 2);
        const double began = clock_now(&real.clock);
        for (bool has_marks = false; !survey_is_for(survey, rig_params(&rig));) {
            rig_frames(&rig, 1);
            const double taken = clock_now(&real.clock) - began;
            for (int i = has_marks; i < COUNT_OF(worst); i++)
                worst[i] = greater(worst[i], taken);
            has_marks = reach_is_for(survey->shown, rig_params(&rig));
            SDL_Delay((Uint32)ceil(1000 * (1 - fmod(taken * SR_TICKS_PER_SECOND, 1)) /
                                   SR_TICKS_PER_SECOND));
        }
    }
    printf("| %s | %.0f | %.0f |\n", level.level, 1000 * worst[0], 1000 * worst[1]);
    rig_close(&rig);
}

static void time_frames(void) {
    puts("| Map, in tiles | Blocks | Ledges | ms a frame | ms, whole level "
         "|\n|---|---|---|---|---|");
    static const struct {
        int times;
        const char *name, *bump;
    } MAPS[] = {{1, "", NULL},
                {1, ", with steps", "0,0 0,-6 24,-6 24,-12 48,-12 48,0"},
                {1, ", with slopes", "0,0 24,-12 48,0"},
                {10, "", NULL}};
    for (int map = 0; map < COUNT_OF(MAPS); map++) {
        const int times = MAPS[map].times;
        Rig rig;
        rig_prepare(&rig);
        const Path path = write_level(&rig, times, MAPS[map].bump);
        rig_open(
            &rig,
            (AppOptions){.screen = SCREEN_LAB,
                         .level.level = path.text,
                         .muted = true,
                         .window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
        await_reach(&rig);
        double best = HUGE_VAL;
        for (int round = 0; round < ROUNDS; round++) {
            rig_tap(&rig, SDL_SCANCODE_R);
            best = lesser(best, median_ms(&rig));
        }
        rig_tap(&rig, SDL_SCANCODE_3);
        const double whole = median_ms(&rig);
        const Lab *lab = lab_of(&rig);
        printf("| %d x %d%s | %d | %d | %.2f | %.2f |\n", COLUMNS * times, ROWS * times,
               MAPS[map].name, lab->level->stage.block_count, lab->survey.shown->ledges.count, best,
               whole);
        rig_close(&rig);
    }
}

int main(int argc, char **argv) {
    if (argc > 1)
        time_marks((LevelRequest){
            .level = argv[1], .roles = (const char *const *)argv + 2, .role_count = argc - 2});
    else
        time_frames();
    return remove_scratch(NULL);
}
