// Reading a map's objects: shapes, the start, markers, templates and emitters.
#include "levels/maps.h"

#define THINGS(objects) MAP(FLOOR OBJECTS("things", objects))

static void assert_start(const char *text, double x, double y) {
    Map map = {0};
    load(&map, text);
    assert_exactly(map.level.start.x, x);
    assert_exactly(map.level.start.y, y);
    map_free(&map);
}

static bool was_saved(Map *map) {
    const bool at_once = watch_list_was_saved(&map->files, map->files.next_look);
    return !at_once && watch_list_was_saved(&map->files, map->files.next_look);
}

#define ROOM(objects) "<map width='40' height='20' tilewidth='16' tileheight='16'>" objects "</map>"

// The body is 10 px wide, and rests on the highest ground under it.
TEST(every_shape_is_ground) {
    Map map = {0};
    load(&map,
         ROOM(OBJECTS("collision",
                      "<object x='1' y='102' width='10' height='4'/>"
                      "<object x='21' y='120' width='10' height='4' gid='2147483649'/>"
                      "<object x='50' y='102' width='10' height='4' rotation='90'/>"
                      "<object x='100' y='200'><polygon points='0,0 80,-40 80,0'/></object>"
                      "<object x='200' y='200'><polyline points='0,0 40,20 80,20'/></object>"
                      "<object x='300' y='100' width='100' height='20' rotation='30'/>"
                      "<object x='420' y='100' width='100' height='60'><ellipse/></object>"
                      "<object x='5' y='5' width='9' height='9'><text>Hi</text></object>")
                  OBJECTS("decor",
                          "<object x='560' y='200'><polygon points='0,0 60,0 0,9'/></object>")
                      OBJECTS("spikes",
                              "<object x='100' y='100'><polygon points='0,0 9,0 0,9'/></object>")));
    assert_exactly(landing(&map, 6, 50), 102);
    assert_exactly(landing(&map, 26, 50), 116);
    assert_exactly(landing(&map, 48, 50), 102);
    assert_near(landing(&map, 135, 50), 180, 1e-6);
    assert_near(landing(&map, 225, 50), 210, 1e-6);
    assert_exactly(landing(&map, 265, 50), 220);
    assert_near(landing(&map, 345, 50), 100 + 40 / sqrt(3), 1e-6);
    assert_near(landing(&map, 470, 50), 100, 1e-6);
    assert_near(landing(&map, 505, 50), 130 - 30 * 0.8, 0.25);
    assert_true(isnan(landing(&map, 580, 50)) && isnan(landing(&map, 104, 50)));
    assert_int_equal(map_left_out(&map), 0);
    assert_string_equal(map.level.signs[0].text, "Hi");
    map_free(&map);
    assert_refused(THINGS("\n<object><polygon points='0,0 1'/></object>"),
                   "my.tmx:4: the list of x,y");
}

#define SPRING(properties)                                                                         \
    "<object class='spring' x='16' y='24' width='16' height='8'>\n" PROPERTIES(                    \
        properties) "</object>"

TEST(a_spring_has_a_direction_and_a_speed_in_any_unit) {
    Map map = {0};
    load(&map, THINGS(SPRING(PROPERTY("speed", "900 px/s"))
                          SPRING(PROPERTY("speed", "30 tiles/s") PROPERTY("direction", "180"))));
    const Block *springs = map.level.stage.blocks + 1;
    assert_true(springs[0].kind == BLOCK_SPRING && map_left_out(&map) == 0);
    assert_box(springs[0].box, 16, 24, 32, 32);
    assert_true(springs[0].push.x == 0 && springs[0].push.y == -15);
    assert_true(springs[1].push.x == -8 && springs[1].push.y == 0);
    load(&map, THINGS(SPRING("")));
    assert_true(map.level.stage.blocks[1].push.y == -10 && map_left_out(&map) == 1);
    map_free(&map);
    assert_refused(THINGS(SPRING(PROPERTY("speed", "fast"))), "my.tmx:4: speed");
    assert_refused(THINGS(SPRING(PROPERTY("direction", "9 px"))), "my.tmx:4: ");
}

TEST(the_start_is_an_objects_bottom_middle) {
    assert_start(THINGS("<object name='Start' x='10' y='4' width='8' height='20'/>"), 14, 24);
    assert_start(THINGS("<object type='player' x='10' y='24' width='8' height='9' gid='1'/>"), 14,
                 24);
    assert_start(THINGS("<object class='PLAYER_1' x='14' y='24'><point/></object>"), 14, 24);
    assert_start(THINGS("<object name='kill player'/><object name='player' x='14' y='24'/>"), 14,
                 24);
    assert_start(MAP(FLOOR OBJECTS("Player", "<object x='14' y='24'/><object x='1'/>")), 14, 24);
    assert_start(MAP("<tileset firstgid='5' objectalignment='center'><tile id='2' type='start'/>"
                     "</tileset>" FLOOR OBJECTS("a", "<object gid='7' x='14' y='16'/>")),
                 14, 24);
}

TEST(with_no_start_it_is_the_leftmost_floor_with_room) {
    assert_start(THINGS("<object name='restart' x='30' y='3'/>"), 8, 32);
    assert_start(MAP(FLOOR LAYER("name='player'", FLOOR_TILES)), 8, 32);
    // On the ledge at the top left, the head would be above the map.
    assert_start(MAP(LAYER("", CSV("0,0,0,0,1,0,0,0,0,0,1,1"))), 40, 32);
    // Under the ceiling there are 16 px, and the body is 22 high.
    assert_start(MAP(LAYER("", CSV("1,1,0,0,0,0,0,0,1,1,1,1"))), 40, 32);
    assert_start(MAP(FLOOR LAYER("name='spikes'", CSV("0,0,0,0,1,0,0,0,0,0,0,0"))), 24, 32);
}

TEST(markers_and_properties_are_kept) {
    Map map = {0};
    load(&map,
         MAP(PROPERTIES(PROPERTY("Title", "Keep") "<property name='b'>1\n2</property>")
                 FLOOR OBJECTS("solid 2", "<object name='Exit' x='1' y='2' width='3' height='4'/>"
                                          "<object class='goal' name='rune' x='9' y='9'/>"
                                          "<object type='rune' x='5' y='6' width='7'>" PROPERTIES(
                                              PROPERTY("order", "2")) "</object>")));
    assert_int_equal(map.level.stage.block_count, 1);
    assert_int_equal(map.level.goal_count, 2);
    assert_box(map.level.goals[0], 1, 2, 4, 6);
    assert_box(map.level.runes[0], 5, 6, 12, 6);
    assert_string_equal(map.level.name, "my");
    assert_string_equal(properties_get(&map.properties, "title", ""), "Keep");
    assert_string_equal(properties_get(&map.properties, "b", ""), "1\n2");
    assert_int_equal(map.objects[2].role, ROLE_RUNE);
    assert_string_equal(properties_get(&map.objects[2].properties, "order", ""), "2");
    map_free(&map);
}

TEST(a_template_fills_in_what_an_object_leaves_out) {
    static const char TEXT[] = THINGS("<object template='door.tx' x='10' y='30' height='20'/>");
    const Folders folders = scratch_folders();
    Map map = {0};
    Error error;
    assert_ok(open_text(&map, &folders, TEXT, NULL, &error), error);
    assert_contains(map.warning.message, "my.tmx:3: 'door.tx' cannot be found");
    assert_false(was_saved(&map));
    write_user_file(&folders, "set.tsx", "<tileset><tile id='1' class='exit'/></tileset>");
    write_user_file(&folders, "door.tx",
                    "<template><tileset firstgid='1' source='set.tsx'/>"
                    "<object gid='2' width='6' height='7'/></template>");
    assert_true(was_saved(&map));
    assert_ok(open_text(&map, &folders, TEXT, NULL, &error), error);
    assert_string_equal(map.warning.message, "");
    assert_box(map.level.goals[0], 10, 10, 16, 30);
    map_free(&map);
}

#define EMITTER(properties)                                                                        \
    "<object class='emitter' x='10' y='20' width='4' height='6'>\n" PROPERTIES(                    \
        properties) "</object>"

TEST(an_emitter_is_its_properties_over_its_preset_or_the_tuning) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "boss.ini", "[enemy]\nhspeed = 3\nlife = 77\n");
    Map map = {0};
    Error error;
    assert_ok(open_text(&map, &folders,
                        THINGS(EMITTER(PROPERTY("spawn.delay", "0.5 s") PROPERTY("note", "x"))
                                   EMITTER(PROPERTY("Enemy.hspeed", "15 tiles/s") PROPERTY(
                                       "preset", "boss.ini")) EMITTER(PROPERTY("preset", "swarm"))),
                        NULL, &error),
              error);
    const SrParams tuning = tuned("enemy.hspeed=2 enemy.life=500");
    const Emitter *emitters = map.level.emitters;
    assert_exactly(emitters[0].at.x, 12);
    assert_exactly(emitters[0].at.y, 23);
    assert_int_equal(emitter_params(&emitters[0], &tuning).spawn.delay, 30);
    assert_int_equal(emitter_params(&emitters[0], &tuning).enemy.life, 500);
    assert_exactly(emitter_params(&emitters[1], &tuning).enemy.hspeed, 4);
    assert_int_equal(emitter_params(&emitters[1], &tuning).enemy.life, 77);
    assert_int_equal(emitter_params(&emitters[2], &tuning).spawn.formation, SR_FORMATION_SWARM);

    assert_false(was_saved(&map));
    write_user_file(&folders, "boss.ini", "[enemy]\nlife = 1\n");
    assert_true(was_saved(&map));
    assert_false(was_saved(&map));
    write_user_file(&folders, "my.tmx", "");
    assert_true(was_saved(&map));
    map_free(&map);
}

TEST(a_bad_emitter_gets_its_line) {
    assert_refused(THINGS(EMITTER(PROPERTY("enemy.hsped", "1"))),
                   "my.tmx:4: unknown key 'enemy.hsped'; did you mean 'enemy.hspeed'?");
    assert_refused(THINGS(EMITTER(PROPERTY("spawn.rate", "-1"))), "my.tmx:4: spawn.rate");
    assert_refused(THINGS(EMITTER(PROPERTY("spawn.x", "1"))), "move the object");
    assert_refused(THINGS(EMITTER(PROPERTY("preset", "swram"))), "my.tmx:4: unknown preset");
    assert_refused(THINGS(EMITTER(PROPERTY("preset", "gone.ini"))), "gone.ini: No such file");
}

TEST(a_scribble_that_would_make_millions_of_blocks_is_refused) {
    Text points = {0};
    Text map = {0};
    for (int i = 0; i < 8000; i++)
        text_printf(&points, "%d,%d ", i % 2 ? 20000 - i : i, i * 7919 % 9973);
    text_printf(&map, MAP(OBJECTS("solid", "<object><polygon points='%s'/></object>")),
                points.data);
    assert_refused(map.data, ".tmx: its ground has more than the limit of 4,000,000 parts");
    text_free(&points);
    text_free(&map);
}

// A spine, a lower arm with a step in it, and an upper arm that the step must not cut in two.
TEST(a_polygon_is_cut_only_at_the_corners_of_each_piece) {
    Map map = {0};
    load(&map, MAP(OBJECTS("solid", "<object><polygon points='0,0 64,0 64,8 16,8 16,24 40,24 "
                                    "40,28 64,28 64,32 0,32'/></object>")));
    assert_int_equal(map.level.stage.block_count, 4);
    map_free(&map);
}

TEST(an_error_that_quotes_the_file_stays_on_one_line) {
    assert_refused(MAP(OBJECTS("solid", "<object x='a&#10;b' width='8' height='8'/>")), "a?b");
}

RUN_TESTS(CASE(a_polygon_is_cut_only_at_the_corners_of_each_piece),
          CASE(an_error_that_quotes_the_file_stays_on_one_line), CASE(every_shape_is_ground),
          CASE(a_spring_has_a_direction_and_a_speed_in_any_unit),
          CASE(the_start_is_an_objects_bottom_middle),
          CASE(with_no_start_it_is_the_leftmost_floor_with_room),
          CASE(markers_and_properties_are_kept),
          CASE(a_template_fills_in_what_an_object_leaves_out),
          CASE(an_emitter_is_its_properties_over_its_preset_or_the_tuning),
          CASE(a_bad_emitter_gets_its_line),
          CASE(a_scribble_that_would_make_millions_of_blocks_is_refused))
