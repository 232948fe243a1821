// The commands `levels`, `level` and `reach`, as a build script sees them.
#include "cli/cli.h"
#include "levels/maps.h"

#include <string.h>

// `words` ends with NULL. The caller frees what was printed.
static Text run(const Folders *folders, Status wanted, const char *const *words) {
    char *argv[16] = {(char[]){"sinerun"}};
    int argc = 1;
    for (; *words; words++)
        argv[argc++] = (char *)*words;
    System system = {.folders = *folders};
    const Path path = path_in(folders->user, "out");
    FILE *out = fopen(path.text, "wb");
    assert_int_equal(cli_run(&system, argc, argv, out), wanted);
    fclose(out);
    return read_file(path.text);
}

#define RUN(folders, status, ...) run(folders, status, (const char *[]){__VA_ARGS__, NULL})

static void assert_printed(Text text, const char *wanted) {
    assert_string_equal(text.data, wanted);
    text_free(&text);
}

TEST(level_prints_what_was_read) {
    const Folders folders = scratch_folders();
    const Path map =
        write_user_file(&folders, "my.tmx",
                        MAP(LAYER("name='a'", FLOOR_TILES) LAYER("name='b'", FLOOR_TILES) OBJECTS(
                            "c", "<object x='60' y='30' width='4' height='4'/><object><polygon "
                                 "points='0,0 4,0 0,3'/></object>"
                                 "<object name='start' x='20.5' y='32'/>")));
    assert_printed(
        RUN(&folders, STATUS_DONE, "level", "--level", map.text, "--solid", "a", "--solid", "c"),
        "width_px=64\nheight_px=48\ntile_px=16\nsolid_layers=a,c\nsolid_area_px=1038\n"
        "left_out=0\nstart_x=20.5\nstart_y=32\nkind=solid,4,a,chosen as "
        "solid\nkind=nothing,4,b,nothing says otherwise\n"
        "kind=solid,2,c/other,chosen as solid\nkind=start,1,c/start,its name\n");
    assert_printed(RUN(&folders, STATUS_DONE, "reach", "--level", map.text, "--solid", "a"),
                   "ledges=1\nreached=1\n");
    assert_printed(RUN(&folders, STATUS_BAD_INPUT, "level", "--level", map.text), "");
    assert_printed(RUN(&folders, STATUS_BAD_INPUT, "reach"), "");
    assert_printed(RUN(&folders, STATUS_BAD_INPUT, "reach", "--level", "gim"), "");
}

TEST(every_built_in_level_is_described_and_opens) {
    const Folders folders = scratch_folders();
    Text text = RUN(&folders, STATUS_DONE, "levels");
    assert_contains(text.data, "gym        Steps and gaps");
    LevelList list = {0};
    Map map = {0};
    Error error;
    level_list_scan(&list, &folders);
    for (int i = 0; i < list.count; i++) {
        assert_ok(open_level(&map, &folders, list.levels[i].name, NULL, &error), error);
        assert_string_equal(map.warning.message, "");
        assert_true(i == 0 || strcmp(list.levels[i - 1].name, list.levels[i].name) < 0);
        assert_true(*list.levels[i].description && map_doubts(&map) == 0);
        for (const Kind *kind = map.kinds; kind < map.kinds + map.kind_count; kind++)
            assert_true(!kind->left_out || strcmp(kind->name, "pane") == 0);
    }
    map_free(&map);
    level_list_free(&list);
    text_free(&text);
}

// The gym's goal is the box from (1328, 256) to (1344, 288).
static void assert_input_reaches_the_goal(const char *set, const char *counts) {
    const Folders folders = scratch_folders();
    Text report = RUN(&folders, STATUS_DONE, "reach", "--level", "gym", "--set", set);
    assert_contains(report.data, counts);
    assert_contains(report.data, "\ngoal=reached\ninput=");
    const char *input = text_trim(strstr(report.data, "input=") + strlen("input="));
    Text rows = RUN(&folders, STATUS_DONE, "trace", "player", "--level", "gym", "--set", set,
                    "--input", input);
    double x = 0;
    double y = 0;
    assert_int_equal(
        sscanf(strrchr(text_trim(rows.data), '\n'), "%*f,%*f,%*f,%lf,%*f,%*f,%lf", &x, &y), 2);
    assert_near(x, 1336, 8 + 5);
    assert_near(y, 283, 16 + 11);
    text_free(&rows);
    text_free(&report);
}

// A jump of 72 px misses the steps of 5 and 6 tiles, and the gap of 14.
TEST(reach_gives_an_input_that_trace_player_follows_to_the_goal) {
    assert_input_reaches_the_goal("jump.height=72", "ledges=31\nreached=28\n");
    assert_input_reaches_the_goal("player.view=top", "goal=reached");
    const Folders folders = scratch_folders();
    Text report =
        RUN(&folders, STATUS_FAILED, "reach", "--level", "gym", "--set", "jump.height=20");
    assert_true(text_ends_with(report.data, "\ngoal=not_found\n"));
    text_free(&report);
}

TEST(each_map_that_1_1_misread_gets_its_right_answer) {
    static const struct {
        const char *name;
        Status status; // of reach: reached, not found, or asked
    } CASES[] = {{"decor-no-collision", STATUS_BAD_INPUT},
                 {"background-wall", STATUS_BAD_INPUT},
                 {"hidden-copy", STATUS_BAD_INPUT},
                 {"parallax-terrain", STATUS_BAD_INPUT},
                 {"exit-sign", STATUS_BAD_INPUT},
                 {"nested-class", STATUS_BAD_INPUT},
                 {"start-too-low", STATUS_BAD_INPUT},
                 {"tile-properties", STATUS_FAILED},
                 {"layer-class", STATUS_FAILED},
                 {"hazard-object", STATUS_FAILED},
                 {"group-named-lava", STATUS_DONE},
                 {"start-platform", STATUS_DONE},
                 {"big-tiles", STATUS_DONE}};
    const Folders folders = scratch_folders();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text = RUN(&folders, CASES[i].status, "reach", "--level",
                        path_in(TEST_DATA "cases/", "%s.tmx", CASES[i].name).text);
        text_free(&text);
    }
}

static void assert_prints_part(Text text, const char *part) {
    assert_contains(text.data, part);
    text_free(&text);
}

#define CASE_MAP(name) "--level", path_in(TEST_DATA "cases/", name ".tmx").text

TEST(options_settle_doubt_and_move_the_start_and_the_goal) {
    const Folders folders = scratch_folders();
    assert_prints_part(RUN(&folders, STATUS_DONE, "level", CASE_MAP("exit-sign")),
                       "kind=doubtful,1,objects/exit sign,");
    assert_prints_part(
        RUN(&folders, STATUS_FAILED, "reach", CASE_MAP("exit-sign"), "--as", "exit sign=nothing"),
        "goal=not_found");
    assert_prints_part(
        RUN(&folders, STATUS_DONE, "reach", CASE_MAP("exit-sign"), "--goal", "100,60.5"),
        "goal=reached");
    assert_prints_part(RUN(&folders, STATUS_DONE, "reach", CASE_MAP("hidden-copy"), "--solid",
                           "Ground", "--start", "500,112"),
                       "goal=reached");
    assert_prints_part(RUN(&folders, STATUS_DONE, "reach", CASE_MAP("top-view-floor"), "--preset",
                           "topdown", "--as", "Floor=nothing"),
                       "goal=reached");
    assert_prints_part(
        RUN(&folders, STATUS_DONE, "trace", "player", CASE_MAP("slope-tiles"), "--input", "1*150"),
        ",0,0,64\n");
    assert_prints_part(RUN(&folders, STATUS_DONE, "level", CASE_MAP("tile-offset")),
                       "start_y=40\n");
    static const char *const BAD_POINTS[] = {"1",     "1,",   ",1",    "1,2,3",
                                             "nan,0", "-1,0", "641,0", "9,129"};
    for (int i = 0; i < COUNT_OF(BAD_POINTS); i++)
        assert_printed(RUN(&folders, STATUS_BAD_INPUT, "level", CASE_MAP("start-platform"),
                           "--goal", BAD_POINTS[i]),
                       "");
}

TEST(reach_says_what_is_not_simulated_with_either_answer) {
    const Folders folders = scratch_folders();
    const Path map = write_user_file(&folders, "my.tmx",
                                     MAP(FLOOR LAYER("name='\"Long\", ladders'", FLOOR_TILES)));
    const char *line =
        "\ndoubt=nothing,4,\"\"\"Long\"\", ladders\",climbing and swimming are not simulated\n";
    assert_prints_part(RUN(&folders, STATUS_DONE, "reach", "--level", map.text, "--goal", "50,30"),
                       line);
    assert_prints_part(
        RUN(&folders, STATUS_FAILED, "reach", "--level", map.text, "--goal", "50,-300"), line);
    assert_prints_part(RUN(&folders, STATUS_DONE, "level", "--level", map.text), "left_out=4\n");
}

TEST(the_plain_ways_that_1_1_missed_are_found) {
    const Folders folders = scratch_folders();
    const Path maps[] = {path_in(TEST_DATA, "cases/dungeon.tmx"),
                         path_in(TEST_DATA, "cases/tower.tmx"),
                         path_in(TEST_DATA, "cases/top-view-wall.tmx")};
    assert_prints_part(
        RUN(&folders, STATUS_DONE, "reach", "--preset", "topdown", "--level", maps[0].text),
        "goal=reached");
    assert_prints_part(
        RUN(&folders, STATUS_DONE, "reach", "--preset", "heavy", "--level", maps[1].text),
        "goal=reached");
    Text rows = RUN(&folders, STATUS_DONE, "trace", "player", "--preset", "topdown", "--level",
                    maps[2].text, "--input", "1:1*300");
    double first = 0;
    double last = 0;
    assert_int_equal(sscanf(strchr(rows.data, '\n'), "%*f,%*f,%*f,%lf", &first), 1);
    assert_int_equal(sscanf(strrchr(text_trim(rows.data), '\n'), "%*f,%*f,%*f,%lf", &last), 1);
    assert_true(last - first > 700);
    text_free(&rows);
}

TEST(reach_says_that_it_goes_through_panes) {
    const Folders folders = scratch_folders();
    assert_prints_part(RUN(&folders, STATUS_DONE, "reach", "--level", "castle-1"),
                       "markers/pane,its glass is only in Play\n");
}

RUN_TESTS(CASE(level_prints_what_was_read), CASE(every_built_in_level_is_described_and_opens),
          CASE(reach_gives_an_input_that_trace_player_follows_to_the_goal),
          CASE(each_map_that_1_1_misread_gets_its_right_answer),
          CASE(options_settle_doubt_and_move_the_start_and_the_goal),
          CASE(reach_says_what_is_not_simulated_with_either_answer),
          CASE(the_plain_ways_that_1_1_missed_are_found),
          CASE(reach_says_that_it_goes_through_panes))
