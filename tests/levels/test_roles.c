// What decides a kind's role: the user, the file's own data, a name, and being the only layer.
#include "levels/maps.h"

#include <inttypes.h>

#define TILES(name) LAYER("name='" name "'", FLOOR_TILES)
#define BOX "width='8' height='8'"
#define SET(tiles)                                                                                 \
    "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'>" tiles "</tileset>"
#define TILE(id, attributes, inside) "<tile id='" #id "' " attributes ">" inside "</tile>"
#define FLAG(name, value) PROPERTIES(PROPERTY(name, value))
#define SHAPE(object) "<objectgroup>" object "</objectgroup>"
#define WHOLE SHAPE("<object width='16' height='16'/>")
#define RISING SHAPE("<object y='16'><polygon points='0,0 16,-16 16,0'/></object>")
#define ROW(name, tiles) LAYER("name='" name "'", CSV("0,0,0,0,0,0,0,0," tiles))

typedef struct {
    const char *map, *legend;
} Case;

static void check(const Case *cases, int count) {
    Map map = {0};
    for (int i = 0; i < count; i++) {
        load(&map, cases[i].map);
        assert_legend(&map, cases[i].legend);
    }
    map_free(&map);
}

TEST(a_name_decides_if_it_says_only_that) {
    static const Case CASES[] = {
        {MAP(TILES("Ground_2") TILES("oWall") TILES("obj_wall") TILES("BackGround")
                 TILES("consolidated")),
         "Ground_2=solid|oWall=solid|obj_wall=solid|BackGround=nothing|consolidated=nothing"},
        {MAP(TILES("ground") TILES("My Collisions") TILES("solid ice") TILES("far walls")),
         "ground=nothing|My Collisions=solid|solid ice=solid|far walls=nothing"},
        {MAP(TILES("a") TILES("OneWayTiles") TILES("One-way platforms") TILES("SPIKES")),
         "a=solid|OneWayTiles=oneway|One-way platforms=oneway|SPIKES=hazard"},
        {MAP(FLOOR OBJECTS(
             "o", "<object name='Spawn Point'/><object type='levelExit'/><object name='wall'/>")),
         "solid=solid|o/Spawn Point=start|o/levelExit=goal|o/wall=nothing"},
        {MAP(FLOOR OBJECTS(
             "o", "<object name='spawn'/><object name='PlayerBullet'/><object name='start'/>")),
         "solid=solid|o/spawn=nothing|o/PlayerBullet=nothing|o/start=start"},
        {MAP(OBJECTS("solid", "<object name='start platform' " BOX "/><object type='lava' " BOX
                              "/><object name='Ladder' " BOX "/>")),
         "solid/start platform=solid|solid/lava=hazard|solid/Ladder=nothing"},
        {MAP(FLOOR OBJECTS("goals", "<object/><object name='zone'/>")),
         "solid=solid|goals/other=goal|goals/zone=nothing"},
        {MAP(FLOOR OBJECTS(
             "o", "<object " BOX
                  "><properties><property name='type' value='lava'/></properties></object>")),
         "solid=solid|o/lava=hazard"},
        {MAP(OBJECTS("collision", "") TILES("ground")), "ground=solid"},
        {MAP(OBJECTS("solid", "<object name='player blocker' " BOX "/>") OBJECTS(
             "o", "<object name='player one'/>") OBJECTS("goals", "<object name='player two'/>")),
         "solid/player blocker=solid|o/player one=start?|goals/player two=start?"},
        {MAP("<group name='Collision'>" TILES("a") "</group>" TILES("ground")),
         "a=solid|ground=nothing"},
        {MAP("<group name='Terrain'>" TILES("sky") TILES("ground") "</group>"),
         "sky=nothing|ground=solid"},
        {MAP("<group name='Hazards'>" TILES("floor") "</group>" FLOOR), "floor=hazard|solid=solid"},
        {MAP("<group name='Lava Cave'>" FLOOR TILES("bg") "</group>"), "solid=solid|bg=nothing"},
    };
    check(CASES, COUNT_OF(CASES));
}

TEST(what_nothing_settles_is_doubtful) {
    static const Case CASES[] = {
        {MAP(TILES("Ground") TILES("Background Wall")), "Ground=solid|Background Wall=solid?"},
        {MAP(TILES("Ground") TILES("Decor (no collision)")),
         "Ground=solid|Decor (no collision)=solid?"},
        {MAP(FLOOR TILES("lava floor")), "solid=solid|lava floor=hazard?"},
        {MAP(TILES("Ground") LAYER("name='Ground 2' visible='0'", FLOOR_TILES)),
         "Ground=solid|Ground 2=solid?"},
        {MAP(TILES("Ground") LAYER("name='solid' visible='0'", FLOOR_TILES)),
         "Ground=nothing|solid=solid"},
        {MAP("<group parallaxy='0.5'>" TILES("Terrain") "</group>" TILES("Main")),
         "Terrain=solid?|Main=solid?"},
        {MAP(FLOOR OBJECTS("o", "<object name='exit sign'/><object name='player one'/>")),
         "solid=solid|o/exit sign=goal?|o/player one=start?"},
        {MAP(OBJECTS("solid", "<object name='lava pit' " BOX "/><object type='slope' " BOX "/>")),
         "solid/lava pit=hazard?|solid/slope=solid?"},
        {MAP(LAYER("name='Floor'", CSV("0,0,0,0,1,0,0,0,1,1,1,1"))
                 OBJECTS("o", "<object name='start' x='8' y='40'/>")),
         "Floor=solid?|o/start=start"},
        {MAP(TILES("Floor") OBJECTS("o", "<object name='start' x='8' y='40'/>")),
         "Floor=solid|o/start=start"},
        {MAP(OBJECTS("solid", "<object name='player blocker' " BOX "/><object name='exit door' " BOX
                              "/><object name='lava emitter'/>")),
         "solid/player blocker=solid|solid/exit door=goal?|solid/lava emitter=emitter"},
        {MAP(TILES("a") TILES("b") OBJECTS("c", "<object/>")), "a=solid?|b=solid?|c=nothing"},
    };
    check(CASES, COUNT_OF(CASES));
    const Folders folders = scratch_folders();
    const SrParams params = tuned("player.view=top");
    const Path path = write_user_file(&folders, "top.tmx", MAP(TILES("Floor") TILES("Walls")));
    Map map = {0};
    Error error;
    assert_ok(
        level_open(&map, &(LevelRequest){.level = path.text}, &folders, &params.player, &error),
        error);
    assert_legend(&map, "Floor=solid?|Walls=solid");
    assert_false(map_check_settled(&map, &error));
    assert_contains(error.message, "top.tmx: cannot tell what 'Floor' is");
    map_free(&map);
}

TEST(the_files_own_data_comes_before_names) {
    static const Case CASES[] = {
        {MAP(SET(TILE(0, "type='lava'", FLAG("collides", "false"))
                     TILE(1, "", FLAG("collidable", "true")) TILE(2, "", FLAG("collides", "false")))
                 ROW("ground", "1,2,3,4")),
         "ground/lava=hazard|ground/colliding=solid|ground/scenery=nothing|ground/"
         "unmarked=nothing"},
        {MAP(SET(TILE(0, "", FLAG("one_way", "true") WHOLE) TILE(1, "", FLAG("Damage", "10"))
                     TILE(2, "", FLAG("damage", "0")) TILE(3, "", FLAG("class", "ladder")))
                 ROW("solid", "1,2,3,4")),
         "solid/one-way=oneway|solid/harmful=hazard|solid/unmarked=solid|solid/ladder=nothing"},
        {MAP(SET(TILE(0, "", WHOLE)) ROW("a", "1,1,1,2") ROW("oneway", "1,0,0,0")
                 ROW("Coins", "1,0,0,0")),
         "a/colliding=solid|a/unmarked=nothing|oneway/colliding=oneway|Coins/colliding=solid?"},
        {MAP(SET(TILE(0, "", WHOLE)) ROW("ground", "1,2,2,2")),
         "ground/colliding=solid|ground/unmarked=solid?"},
        {MAP(SET(TILE(0, "", RISING)) ROW("a", "1,2,2,2")), "a/colliding=solid|a/other=solid"},
        {MAP(SET(TILE(0, "", SHAPE("<object type='oneway' width='16' height='4'/>")))
                 ROW("a", "1,0,0,0")),
         "a/one-way=oneway"},
        {MAP(SET(TILE(0, "", WHOLE)) LAYER("name='solid'", FLAG("collides", "false") FLOOR_TILES)
                 LAYER("name='a' class='collision'", FLOOR_TILES)),
         "solid/colliding=nothing|a/colliding=solid"},
        {MAP(TILES("Art") "<objectgroup name='a' class='collision'><object " BOX "/><object " BOX
                          ">" FLAG("oneway", "true") "</object></objectgroup>"),
         "Art=nothing|a/other=solid|a/one-way=oneway"},
        {MAP(SET(TILE(0, "type='solid'", "")) ROW("a", "1,2,2,2")),
         "a/solid=solid|a/unmarked=nothing"},
        {MAP(SET(TILE(0, "type='wall'", "")) ROW("a", "1,2,2,2")), "a/wall=solid|a/other=solid?"},
        {MAP(SET(TILE(0, "type='slope'", RISING)) ROW("a", "1,2,2,2")),
         "a/slope=solid|a/other=solid"},
        {MAP(SET(TILE(0, "", FLAG("collides", "false"))) TILES("spikes") TILES("oneway")
                 LAYER("name='lava'", FLAG("solid", "false") FLOOR_TILES)),
         "spikes/scenery=hazard|oneway/scenery=nothing|lava/scenery=hazard"},
        {MAP(LAYER("name='one way' class='collision'", FLOOR_TILES) "<group class='solid'>" TILES(
             "far walls") TILES("Ladders") "</group>"),
         "one way=oneway|far walls=solid|Ladders=nothing"},
        {MAP(SET(TILE(0, "type='water'", FLAG("collides", "true"))
                     TILE(1, "type='ladder'", FLAG("collides", "true"))) ROW("a", "1,2,0,0")
                 ROW("Water", "3,0,0,0")),
         "a/water=solid|a/ladder=nothing|Water=nothing"},
        {MAP(SET(TILE(0, "", FLAG("collides", "false") SHAPE("<object type='oneway' " BOX "/>"))
                     TILE(1, "", FLAG("collides", "true") SHAPE("<object type='spikes' " BOX "/>")))
                 ROW("solid", "1,2,0,0")),
         "solid/scenery=nothing|solid/harmful=hazard"},
        // The first tile of the second set, and the last of the first.
        {MAP(SET(TILE(
             3, "type='spikes'",
             "")) "<tileset firstgid='5'><tile id='0' type='oneway'/></tileset>" ROW("a",
                                                                                     "4,5,0,0")),
         "a/spikes=hazard|a/oneway=oneway"},
    };
    check(CASES, COUNT_OF(CASES));
}

// The body is 10 px wide, so on a slope of 45 degrees it rests 5 px above the ground at its middle.
TEST(a_tile_has_its_own_shape_size_and_offset_however_it_is_flipped) {
    Map map = {0};
    load(&map, MAP(SET(TILE(0, "", RISING)) ROW("a", "1,2147483649,1073741825,536870913")));
    assert_near(landing(&map, 6, 0), 48 - 11, 1e-6);
    assert_near(landing(&map, 26, 0), 48 - 11, 1e-6);
    assert_exactly(landing(&map, 40, 0), 32);
    assert_near(landing(&map, 56, 0), 48 - 13, 1e-6);
    assert_exactly(solid_area(&map.level.stage), 2 * TILE_AREA);
    load(&map, MAP(SET(TILE(0, "", PROPERTIES(PROPERTY("LeftTop", "0") PROPERTY("RightTop", "8"))))
                       ROW("a", "1,0,0,0")));
    assert_near(landing(&map, 7, 0), 48 - 6, 1e-6);
    load(&map, MAP("<tileset firstgid='1' tilewidth='32' tileheight='24'><tileoffset x='1' "
                   "y='2'/></tileset>" ROW("a", "1,0,1,0")
                       OBJECTS("oneway", "<object gid='1' x='0' y='24' width='16' height='12'/>")));
    assert_int_equal(map.level.stage.block_count, 2);
    assert_box(map.level.stage.blocks[0].box, 1, 26, 65, 50);
    assert_box(map.level.stage.blocks[1].box, 0.5, 13, 16.5, 25);
    map_free(&map);
}

// A course's stored times are found by its blocks, so they must be merged as they always were.
TEST(whole_tiles_of_one_role_merge_across_kinds) {
    Map map = {0};
    load(&map,
         MAP(SET(TILE(0, "type='stone'", "") TILE(1, "", WHOLE) TILE(2, "", FLAG("grip", "25%")))
                 LAYER("name='solid'", CSV("0,0,0,0,1,2,4,3,2,1,1,3"))));
    assert_int_equal(map.level.stage.block_count, 2);
    assert_box(map.level.stage.blocks[0].box, 0, 16, 48, 48);
    assert_box(map.level.stage.blocks[1].box, 48, 16, 64, 48);
    assert_exactly(map.level.stage.blocks[1].grip, 0.25);
    map_free(&map);
}

#define MIXED                                                                                      \
    MAP(SET(TILE(3, "type='mud'", "")) ROW("ground", "1,2,2147483650,4") TILES("Layer 1 a") TILES( \
        "Layer 10") OBJECTS("walls", "<object type='crate' name='big' " BOX                        \
                                     "/><object type='crate' " BOX "/><object name='start'/>"))

TEST(the_user_decides_first) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "my.tmx", MIXED);
    Map map = {0};
    Error error;
    assert_ok(open_as(&map, &folders, path.text,
                      AS("MUD=hazard", "walls/crate=oneway", "big=goal", "Layer 10=hazard",
                         "Layer 10=nothing"),
                      &error),
              error);
    assert_legend(&map, "ground/other=solid|ground/mud=hazard|Layer 1 a=nothing|Layer "
                        "10=nothing|walls/crate=oneway|walls/start=start|walls/big=goal");
    assert_ok(open_as(&map, &folders, path.text,
                      AS("ground/1=slope_up", "99=oneway", "walls=nothing"), &error),
              error);
    assert_near(landing(&map, 22, 0), 48 - 11, 1e-6);
    assert_near(landing(&map, 42, 0), 48 - 11, 1e-6); // whose tile is mirrored
    assert_ok(open_as(&map, &folders, path.text,
                      AS("set#0=slope_down", "set#1=nothing", "walls=nothing"), &error),
              error);
    assert_near(landing(&map, 10, 0), 32 + 5, 1e-6);
    assert_ok(open_level(&map, &folders, path.text, "layer 1", &error), error);
    assert_legend(&map, "ground/other=nothing|ground/mud=nothing|Layer 1 a=solid|Layer "
                        "10=nothing|walls/crate=nothing|walls/start=start");
    assert_ok(open_level(&map, &folders, path.text, "WALLS", &error), error);
    assert_legend(&map, "ground/other=nothing|ground/mud=nothing|Layer 1 a=nothing|Layer "
                        "10=nothing|walls/crate=solid|walls/start=start");
    assert_false(open_level(&map, &folders, path.text, "wals", &error));
    assert_contains(error.message, "nothing is named 'wals'. The kinds are 'ground/other', ");
    assert_false(open_as(&map, &folders, path.text, AS("mudd=solid"), &error));
    assert_false(open_as(&map, &folders, path.text, AS("mud=soild"), &error));
    assert_contains(error.message, "--as: ");
    assert_false(open_as(&map, &folders, path.text, AS("mud"), &error));
    map_free(&map);
}

#define ODD_NAME "<é> ; \"#1\" & co"
#define UNDECIDED MAP(TILES("sky") TILES("lava") TILES("&lt;é> ; \"#1\" &amp; co"))

static Path stored_name(const char *folder, const Path *map) {
    Path whole;
    os_absolute_path(map->text, whole.text);
    return path_in(folder, "%016" PRIx64 ".xml", hash_text(0, whole.text));
}

TEST(choices_are_remembered_for_the_file_and_offered_to_its_project) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "my.tmx", UNDECIDED);
    Map map = {0};
    Error error;
    Choices choices = {.has_start = true, .has_goal = true, .start = {1, 2}, .goal = {3.5, 4}};
    choices_set_role(&choices, ODD_NAME, ROLE_HAZARD);
    choices_set_role(&choices, ODD_NAME, ROLE_ONEWAY);
    choices_set_role(&choices, "lava", ROLE_HAZARD);
    choices_set_role(&choices, "gone", ROLE_SOLID);
    assert_ok(open_level(&map, &folders, path.text, NULL, &error), error);
    assert_ok(choices_remember(&choices, &map, &folders, &error), error);
    choices_free(&choices);
    assert_ok(
        open_as(&map, &folders, path_in(folders.user, "./my.tmx").text, AS("lava=nothing"), &error),
        error);
    assert_legend(&map, "sky=nothing|lava=nothing|" ODD_NAME "=oneway");
    assert_contains(map.warning.message, "the goal is at 3.5,4");
    assert_true(map.level.goals[0].left == 3.5 && map.level.start.x != 1);
    assert_ok(open_level(&map, &folders, path.text, "sky", &error), error);
    assert_legend(&map, "sky=solid|lava=hazard|" ODD_NAME "=nothing");

    NameList offered = {0};
    assert_ok(open_level(&map, &folders, write_user_file(&folders, "other.tmx", UNDECIDED).text,
                         NULL, &error),
              error);
    choices_offered(&map, &folders, &offered);
    assert_true(map_doubts(&map) == 2 && offered.count == 1);
    assert_string_equal(offered.names[0], ODD_NAME "=oneway");
    name_list_free(&offered);
    map_free(&map);
}

static void store_fixture(const Folders *folders, const char *folder, const Path *map,
                          const char *fixture) {
    Text text = read_file(fixture);
    os_make_folder(path_in(folders->user, "%s", folder).text);
    write_user_file(folders, stored_name(folder, map).text, text.data);
    text_free(&text);
}

TEST(the_layers_that_were_ticked_in_1_1_hold_until_the_legend_changes_them) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "my.tmx", UNDECIDED);
    Map map = {0};
    Error error;
    store_fixture(&folders, "solid-layers/", &path, TEST_DATA "v2/solid-layers.xml");
    assert_ok(open_level(&map, &folders, path.text, NULL, &error), error);
    assert_legend(&map, "sky=solid|lava=hazard|" ODD_NAME "=solid");
    choices_set_role(&map.choices, "sky", ROLE_ONEWAY);
    assert_ok(choices_remember(&map.choices, &map, &folders, &error), error);
    assert_ok(open_level(&map, &folders, path.text, NULL, &error), error);
    assert_legend(&map, "sky=oneway|lava=hazard|" ODD_NAME "=solid");
    assert_ok(open_text(&map, &folders, MAP(FLOOR), NULL, &error), error); // and those have gone
    assert_legend(&map, "solid=solid");

    store_fixture(&folders, "legends/", &path, TEST_DATA "v3/legend.xml");
    assert_ok(open_text(&map, &folders, UNDECIDED, NULL, &error), error);
    assert_legend(&map, "sky=solid|lava=nothing|" ODD_NAME "=slope_up");
    assert_box(map.level.goals[0], 40, 12.5, 40, 12.5);

    const Path stored =
        write_user_file(&folders, stored_name("legends/", &path).text, "<legend version='2'/>");
    assert_ok(open_level(&map, &folders, path.text, NULL, &error), error);
    assert_contains(map.warning.message, "newer sinerun");
    assert_ok(choices_remember(&map.choices, &map, &folders, &error), error);
    assert_file_contains(path_in(stored.text, ".old").text, "version='2'");
    map_free(&map);
}

RUN_TESTS(CASE(a_name_decides_if_it_says_only_that), CASE(what_nothing_settles_is_doubtful),
          CASE(the_files_own_data_comes_before_names),
          CASE(a_tile_has_its_own_shape_size_and_offset_however_it_is_flipped),
          CASE(whole_tiles_of_one_role_merge_across_kinds), CASE(the_user_decides_first),
          CASE(choices_are_remembered_for_the_file_and_offered_to_its_project),
          CASE(the_layers_that_were_ticked_in_1_1_hold_until_the_legend_changes_them))
