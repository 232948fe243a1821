// The files of Godot, LDtk and GameMaker, and Tiled's JSON. tests/e2e/scenes.sh asks Godot itself.
#include "export/export.h"
#include "levels/maps.h"

#include <string.h>

#define GODOT TEST_DATA "godot/"

// Writes the text with each ' as a ".
static Path write_quoted(const Folders *folders, const char *name, const char *text) {
    Text copy = {0};
    text_printf(&copy, "%s", text);
    for (char *at = copy.data; (at = strchr(at, '\''));)
        *at = '"';
    os_make_folder(path_folder(path_in(folders->user, "%s", name).text).text);
    const Path path = write_user_file(folders, name, copy.data);
    text_free(&copy);
    return path;
}

static void open_path(Map *map, const Folders *folders, const char *path) {
    Error error;
    assert_ok(open_level(map, folders, path, NULL, &error), error);
}

static void assert_path_refused(const Folders *folders, const char *path, const char *message) {
    Map map = {0};
    Error error;
    assert_false(open_level(&map, folders, path, NULL, &error));
    assert_contains(error.message, message);
    map_free(&map);
}

static bool is_watched(const Map *map, const char *ending) {
    for (int i = 0; i < map->files.count; i++)
        if (text_ends_with(map->files.files[i].path.text, ending))
            return true;
    return false;
}

TEST(a_godot_project_opens_its_main_scene_as_the_players_mask_sees_it) {
    const Folders folders = scratch_folders();
    Map map = {0};
    open_path(&map, &folders, GODOT);
    assert_legend(&map, "Ground/colliding=solid|Ground/one-way=oneway|Ground/"
                        "unmasked=nothing|Ground/scenery=nothing|Player=start");
    assert_true(map.level.start.x == 40 && map.level.start.y == 64 && map_left_out(&map) == 0);
    assert_box(map.level.stage.extent, -32 - 256, 44 - 256, 304 + 256, 80 + 16);
    assert_exactly(landing(&map, -20, 0), 64);
    assert_near(landing(&map, 128 + 3, 0), 80 - 4, 1e-6); // half way up a slope of 8 px
    assert_near(landing(&map, 176 - 3, 0), 80 - 4, 1e-6);
    assert_exactly(landing(&map, 200, 0), 68);
    assert_true(isnan(landing(&map, 232, 0)) && isnan(landing(&map, 264, 0)));
    assert_exactly(landing(&map, 296, 0), 64);
    assert_true(is_watched(&map, "tiles.tres") && is_watched(&map, "player.tscn"));

    open_path(&map, &folders, GODOT "cave.tscn"); // whose player is in a scene of its own
    assert_legend(&map, "Rock/colliding=solid|Rock/unmasked=nothing");
    assert_box(map.level.stage.blocks[0].box, -32, 68, 32, 100);
    assert_true(map.level.tile.x == 32 && map.player.size.y == 20);
    NameList levels = {0};
    map_list_project(&map, &levels);
    assert_true(levels.count == 2 && text_ends_with(levels.names[0], "game.tscn"));
    name_list_free(&levels);
    map_free(&map);
}

// In Godot's template the first frame of a jump moves by the whole of JUMP_VELOCITY.
TEST(the_offered_player_moves_as_godots_template_does) {
    const Folders folders = scratch_folders();
    Map map = {0};
    SrParams params =
        tuned("jump.fall=2 jump.max_fall=1 player.brake=0.01 player.turn=0.1 player.view=top");
    open_path(&map, &folders, GODOT "project.godot");
    assert_true(map_offer_player(&map, LIKENESS_EXACT, &params, NULL));
    assert_false(map_offer_player(&map, LIKENESS_EXACT, &params, NULL));
    assert_true(params.player.width == 12 && params.player.height == 20);
    SrPlayer player = level_entrant(&map.level, &params.player);
    SrVec safe_ground = map.level.start;
    SrVec at = map.level.start;
    for (int frame = 0; frame < 39; frame++) {
        const SrInput input = {.h = frame / 5 % 3 - 1, .jump = frame == 0};
        body_step(&map.level.stage, &player, &safe_ground, &params, input);
        at = (SrVec){at.x + input.h * 120 / 60, at.y + (-300 + 900.0 * frame / 60) / 60};
        assert_near(player.x, at.x, 1e-9);
        assert_near(player.y, at.y, 1e-3);
    }
    map_free(&map);
}

#define SCENE(rest) "[gd_scene format=3]\n" rest
#define USES(id, path) "[ext_resource type='PackedScene' path='" path "' id='" id "']\n"
#define RESOURCE(id, type, rest) "[sub_resource type='" type "Shape2D' id='" id "']\n" rest
#define NODE(name, type, parent, rest)                                                             \
    "[node name='" name "' type='" type "' parent='" parent "']\n" rest
#define INSTANCE(name, id, rest)                                                                   \
    "[node name='" name "' parent='.' instance=ExtResource('" id "')]\n" rest
#define ROOT "[node name='Root' type='Node2D']\n"
#define AT(x, y) "position = Vector2(" #x ", " #y ")\n"
#define SHAPE(parent, id, rest)                                                                    \
    NODE("Shape", "CollisionShape2D", parent, "shape = SubResource('" id "')\n" rest)
#define BODY(name, type, x, id, rest) NODE(name, type, ".", rest) AT(x, 100) SHAPE(name, id, "")

TEST(godot_bodies_have_their_shapes_and_overrides_and_what_is_not_simulated_is_counted) {
    const Folders folders = scratch_folders();
    write_quoted(
        &folders, "ledge.tscn",
        SCENE(RESOURCE("a", "Rectangle",
                       "size = Vector2(40, 10)\n") "[node name='Ledge' type='StaticBody2D']\n" AT(7,
                                                                                                  7)
                  SHAPE(".", "a", "")));
    const Path path = write_quoted(
        &folders, "level.tscn",
        SCENE(
            USES("1", "res://ledge.tscn") USES("2", "res://gone.tscn") RESOURCE(
                "box", "Rectangle", "") RESOURCE("ball", "Circle", "")
                RESOURCE("line", "Segment", "a = Vector2(-20, 3)\nb = Vector2(20, 3)\n") RESOURCE(
                    "edge", "WorldBoundary", "distance = -300.0\n") ROOT
                    INSTANCE("A", "1", AT(0, 100) "rotation = 1.5708\n") INSTANCE("B", "1", AT(100, 100)) "[node name='Shape' parent='B' index='0']\n" AT(
                        0, 9) "one_way_collision = true\n" INSTANCE("C", "2", "")
                        BODY("Ball", "StaticBody2D", 200, "ball", "scale = Vector2(2, 2)\n") BODY(
                            "Lift", "AnimatableBody2D", 300,
                            "line",
                            "") BODY("Ghost", "StaticBody2D", 400, "box", "collision_layer = 2\n")
                            BODY("Off", "StaticBody2D", 440, "box", "process_mode = 4\n") BODY(
                                "Wall", "Area2D", 500, "box",
                                "") BODY("Spikes", "Area2D", 600, "box", "")
                                BODY("Killzone", "Area2D", 640, "box", "collision_mask = 4\n")
                                    BODY("Player", "CharacterBody2D", 700, "box",
                                         "") BODY("Crate", "RigidBody2D", 740, "box",
                                                  "") BODY("Floor", "StaticBody2D", 0, "edge", "")
                                        NODE("Moved", "Node2D", ".", AT(999, 999))
                                            NODE("Plain", "Node", "Moved", "") NODE(
                                                "Hill", "StaticBody2D", "Moved/Plain", AT(800, 100))
                                                NODE("P", "CollisionPolygon2D", "Moved/Plain/Hill",
                                                     "build_mode = 1\npolygon = "
                                                     "PackedVector2Array(40, 0, 20, 30, 0, 0)\n")
                                                    NODE("Exit", "Marker2D", ".", AT(5, 6))));
    Map map = {0};
    Error error;
    open_path(&map, &folders, path.text);
    assert_legend(&map, "gone.tscn=nothing|Ledge=solid|Ledge=oneway|Ball=solid|Lift=solid|Ghost="
                        "nothing|Off=nothing|Wall=nothing|Spikes=hazard|Killzone=nothing|Player="
                        "start|Crate=nothing|Floor=solid|Hill=solid|Exit=goal");
    assert_contains(map.warning.message, "level.tscn:3: 'gone.tscn' cannot be found");
    assert_int_equal(map_left_out(&map), 4); // the missing scene, Lift, Wall and Crate
    assert_box(map.level.stage.blocks[0].box, -5, 80, 5, 120);
    static const double LANDINGS[][2] = {{100, 104}, {200, 80},  {300, 103}, {400, 400},
                                         {440, 400}, {500, 400}, {820, 100}, {-200, 400}};
    for (int i = 0; i < COUNT_OF(LANDINGS); i++)
        assert_near(landing(&map, LANDINGS[i][0], 0), LANDINGS[i][1], 1e-6);
    assert_true(map.level.start.y == 110 && map.level.goals[0].left == 5);
    assert_ok(open_as(&map, &folders, path.text, AS("Wall=hazard", "A=nothing"), &error), error);
    assert_true(map_left_out(&map) == 3 && landing(&map, 0, 0) == 400);
    map_free(&map);
}

TEST(a_scene_that_includes_itself_or_multiplies_is_refused) {
    const Folders folders = scratch_folders();
    write_quoted(&folders, "b.tscn", SCENE(USES("1", "a.tscn") ROOT INSTANCE("A", "1", "")));
    Path path =
        write_quoted(&folders, "a.tscn", SCENE(USES("1", "b.tscn") ROOT INSTANCE("B", "1", "")));
    assert_path_refused(&folders, path.text, "includes itself");
    path = write_quoted(&folders, "0.tscn", SCENE(ROOT));
    for (int i = 1; i <= 30; i++) {
        char name[16];
        char text[512];
        FORMAT(name, "%d.tscn", i);
        FORMAT(text, SCENE(USES("1", "%d.tscn") ROOT INSTANCE("A", "1", "") INSTANCE("B", "1", "")),
               i - 1);
        path = write_quoted(&folders, name, text);
    }
    assert_path_refused(&folders, path.text, "the limit of 1,000,000");
}

#define TILE_LAYER(data)                                                                           \
    SCENE("[sub_resource type='TileSet' id='t']\n" ROOT NODE(                                      \
        "L", "TileMapLayer", ".",                                                                  \
        "tile_set = SubResource('t')\ntile_map_data = PackedByteArray(" data ")\n"))

TEST(a_bad_or_unknown_file_gets_its_name_place_and_cause) {
    static const char *const CASES[][3] = {
        {"a.tscn", "[gd_scene load_steps=2 format=2]\n", "a.tscn:1: it is from Godot 3"},
        {"a.scn", "RSRC", "a.scn: it is a binary Godot scene"},
        {"a.tres", "[gd_resource type='TileSet' format=3]\n", "it is not a scene"},
        {"a.tscn", SCENE("[node name='a'\n"), "a.tscn:2: the heading has no closing ]"},
        {"a.tscn", SCENE(ROOT "\ntext = 'a\nb"), "a.tscn:4: a quote here is never closed"},
        {"a.tscn", SCENE(ROOT "<<<<<<< HEAD\n"),
         "a.tscn:3: expected key = value, not '<<<<<<< HEAD'"},
        {"a.tscn", SCENE(ROOT "position = Vector2(1)\n"),
         "a.tscn:2: position = Vector2(1) is not a vector"},
        {"a.tscn", SCENE(ROOT BODY("B", "StaticBody2D", 0, "x", "")),
         "a.tscn:5: SubResource(\"x\") is not in the file"},
        {"a.tscn", TILE_LAYER("0, 0, 1"), "tile_map_data is cut short"},
        {"a.tscn", TILE_LAYER("0,0, 0,0,0,0,0,0,0,0,0,0,0,0, 0,99,0,99,0,0,0,0,0,0,0,0"),
         "over the limit of 4,000,000"},
        {"a.unity", "%YAML 1.1\n", "a.unity: it is Unity's"},
        {"a.yy", "{'modelName': 'GMRoom'}", "before GameMaker 2.3"},
        {"a.room.gmx", "<room/>", "before GameMaker 2.3"},
        {"a.yy", "{'resourceType': 'GMObject',}", "not a room"},
        {"a.ldtkl", "{'layerInstances': [{}]}", "world.ldtk#NAME"},
        {"a.ldtk", "{'defs': {},\n'levels': [", "a.ldtk:2: the file is cut short"},
        {"a.json",
         "{'tilewidth': 8, 'tileheight': 8, 'width': 1, 'height': 1, 'layers': [{'type': "
         "'tilelayer', 'name': 'top', 'width': 2, 'height': 1, 'data': [1]}]}",
         "a.json: in 'top': the layer holds 1 of its 2 tiles"},
        {"a.txt", "hello", "a.txt: it is not a level"},
    };
    const Folders folders = scratch_folders();
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_path_refused(&folders, write_quoted(&folders, CASES[i][0], CASES[i][1]).text,
                            CASES[i][2]);
    assert_path_refused(&folders, "gim", "did you mean 'gym'");
    assert_path_refused(&folders, folders.user, "has no project.godot or .yyp");
    write_quoted(&folders, "game/ProjectSettings/a", "");
    assert_path_refused(&folders, path_in(folders.user, "game").text, "it is Unity's");
}

#define LDTK_LAYER(name, type, rest)                                                               \
    "{'__identifier': '" name "', '__type': '" type                                                \
    "', '__cWid': 4, '__cHei': 2, '__gridSize': 16, 'layerDefUid': 1, " rest "}"

TEST(an_ldtk_level_is_found_by_name_and_each_value_is_a_kind) {
    const Folders folders = scratch_folders();
    const Path world = write_quoted(
        &folders, "w.ldtk",
        "{'defs': {'layers': [{'uid': 1, 'intGridValues': [{'value': 1, 'identifier': 'dirt'}, "
        "{'value': 2, 'identifier': 'water'}, "
        "{'value': 3, 'identifier': null}, {'value': 4, 'identifier': 'spikes'}]}]}, 'levels': [], "
        "'worlds': [{'levels': ["
        "{'identifier': 'One', 'pxWid': 64, 'pxHei': 32, 'layerInstances': [" LDTK_LAYER(
            "Things", "Entities",
            "'__pxTotalOffsetX': 1, 'entityInstances': ["
            "{'__identifier': 'Player', 'px': [8, 16], '__pivot': [0.25, 0.5], 'width': 8, "
            "'height': 4}, "
            "{'__identifier': 'SecretWall', 'px': [0, 0], 'width': 8, 'height': 8}, "
            "{'__identifier': 'Spring', 'px': [0, 0], 'width': 8, 'height': 8, 'fieldInstances': "
            "[{'__identifier': 'speed', '__value': 7}]}]") ", " LDTK_LAYER("Collisions", "IntGrid",
                                                                           "'__pxTotalOffsetY': 2, "
                                                                           "'intGridCsv': "
                                                                           "[0,0,0,4,1,1,2,3], "
                                                                           "'autoLayerTiles': "
                                                                           "[{'px': [0, 16], "
                                                                           "'src': [0, 0]}]") "]}, "
                                                                                              "{'"
                                                                                              "iden"
                                                                                              "tifi"
                                                                                              "er':"
                                                                                              " '"
                                                                                              "Two'"
                                                                                              ", "
                                                                                              "'ext"
                                                                                              "erna"
                                                                                              "lRel"
                                                                                              "Path"
                                                                                              "': "
                                                                                              "'w/"
                                                                                              "two."
                                                                                              "ldtk"
                                                                                              "l'}]"
                                                                                              "}]"
                                                                                              "}");
    Map map = {0};
    open_path(&map, &folders, world.text);
    assert_legend(
        &map, "Collisions/spikes=hazard|Collisions/dirt=solid|Collisions/water=nothing|Collisions/"
              "3=solid?|Things/Player=start|Things/SecretWall=nothing|Things/Spring=spring");
    assert_box(map.level.stage.blocks[1].box, 0, 18, 32, 34);
    assert_exactly(map.level.stage.blocks[2].push.y, -7);
    assert_true(map.level.start.x == 11 && map.level.start.y == 18 && map_left_out(&map) == 1);
    assert_true(text_ends_with(map.path.text, "w.ldtk#One") && map.neighbours.count == 2);
    assert_path_refused(&folders, path_in(world.text, "#Three").text, "Its levels are: One, Two");
    assert_path_refused(&folders, path_in(world.text, "#Two").text,
                        "'w/two.ldtkl', which cannot be found");
    write_quoted(&folders, "w/two.ldtkl",
                 "{'pxWid': 64, 'pxHei': 40, 'layerInstances': [" LDTK_LAYER(
                     "Art", "Tiles",
                     "'gridTiles': [{'px': [16, 16], 'src': [0, 0]}, {'px': [64, 0]}]") "]}");
    open_path(&map, &folders, path_in(world.text, "#two").text);
    assert_box(map.level.stage.extent, 0, 0, 64, 40);
    assert_box(map.level.stage.blocks[0].box, 16, 16, 32, 32);
    assert_true(strcmp(map.level.name, "Two") == 0 && is_watched(&map, "two.ldtkl") &&
                map.level.stage.block_count == 1);
    map_free(&map);
}

#define LINK(field, name) "'" field "': {'name': '" name "', 'path': '" name ".yy',},"
#define PLACED(name, rest) "{" LINK("objectId", name) rest ",},"
#define GM_ROOM(layers)                                                                            \
    "{'resourceType': 'GMRoom', 'roomSettings': {'Width': 640, 'Height': 320,}, 'layers': "        \
    "[" layers "],}"
#define SPRITE(kind)                                                                               \
    "{'collisionKind': " #kind ", 'bbox_left': 2, 'bbox_top': 4, 'bbox_right': 17, "               \
    "'bbox_bottom': 11, 'sequence': {'xorigin': 2, 'yorigin': 4,},}"

// An export into the project names its ground, as the legend has it.
static void assert_exported(const Folders *folders, const char *lists, const char *about) {
    const SrParams params = sr_params_default();
    const Path script = path_in(folders->user, "sinerun.gml");
    Text code = {0};
    Error error;
    assert_ok(export_write(&code,
                           &(Export){ENGINE_GML, PART_USUAL, &params, "post", script.text, NULL},
                           folders, &error),
              error);
    assert_contains(code.data, lists);
    assert_contains(code.data, about);
    text_free(&code);
}

TEST(a_gamemaker_project_opens_its_first_room_with_ground) {
    static const char *const FILES[][2] = {
        {"g.yyp", "{'RoomOrderNodes': [{'roomId': {'path': 'rooms/title/title.yy',},}, {'roomId': "
                  "{'path': 'rooms/one/one.yy',},},],}"},
        {"rooms/title/title.yy",
         GM_ROOM("{'name': 'Instances', 'instances': [" PLACED("oLogo", "'x': 1") "],},")},
        {"rooms/one/one.yy",
         GM_ROOM(
             "{'name': 'I', 'instances': [" PLACED("oCrate",
                                                   "'x': 50, 'y': 100, 'scaleX': -2, 'scaleY': 3")
                 PLACED("oCrate", "'x': 100, 'y': 100, 'rotation': 90") PLACED(
                     "oCrate", "'x': 140, 'y': 100, 'ignore': true") PLACED("oRock",
                                                                            "'x': 200, 'y': 100")
                     PLACED("oHill", "'x': 300, 'y': 100, 'scaleX': -2, 'scaleY': 2") PLACED(
                         "oPlayer",
                         "'x': 20, 'y': 30") "],},"
                                             "{'name': 'Folder', 'layers': [{'name': 'Walls', 'x': "
                                             "400, 'y': 0," LINK(
                                                 "tilesetId",
                                                 "tSet") "'tiles': {'SerialiseWidth': 3, "
                                                         "'SerialiseHeight': 2, "
                                                         "'TileCompressedData': [-3, -2147483648, "
                                                         "3, 1, 268435458, 0,],},},],},")},
        {"oLogo.yy", "{'name': 'oLogo'," LINK("spriteId", "sBox") "}"},
        {"oWall.yy", "{'name': 'oWall',}"},
        {"oCrate.yy", "{'name': 'oCrate'," LINK("parentObjectId", "oWall") LINK("spriteId", "sBall")
                          LINK("spriteMaskId", "sBox") "}"},
        {"oRock.yy", "{'name': 'oRock', 'solid': true," LINK("spriteId", "sBall") "}"},
        {"oHill.yy",
         "{'name': 'oHill'," LINK("parentObjectId", "oCrate") LINK("spriteId", "sExact") "}"},
        {"oPlayer.yy", "{'name': 'oPlayer'," LINK("spriteId", "sBox") "}"},
        {"tSet.yy", "{'name': 'tSet', 'tileWidth': 20, 'tileHeight': 30,}"},
        {"sBox.yy", SPRITE(1)},
        {"sBall.yy",
         "{'collisionKind': 3, 'bbox_right': 15, 'bbox_bottom': 7, 'sequence': {'xorigin': 8,},}"},
        {"sExact.yy", SPRITE(0)}};
    const Folders folders = scratch_folders();
    for (int i = 0; i < COUNT_OF(FILES); i++)
        write_quoted(&folders, FILES[i][0], FILES[i][1]);
    Map map = {0};
    Error error;
    open_path(&map, &folders, folders.user);
    assert_legend(&map, "Walls=solid|I/oCrate=solid|I/oRock=solid|I/oHill=solid?|I/oPlayer=start");
    assert_box(map.level.stage.blocks[0].box, 400, 30, 440, 60);
    assert_box(map.level.stage.blocks[1].box, 18, 100, 50, 124);
    assert_box(map.level.stage.blocks[map.level.stage.block_count - 1].box, 100, 84, 108, 100);
    assert_true(isnan(landing(&map, 148, 0)) && map.player.size.x == 16 && map.player.size.y == 8);
    assert_near(landing(&map, 191, 0), 102, 1e-6); // half way up the diamond
    assert_ok(open_as(&map, &folders, folders.user, AS("oHill=slope_up"), &error), error);
    assert_near(landing(&map, 289, 0), 108, 1e-6); // mirrored, so it falls to the right
    assert_exported(&folders, "[layer_tilemap_get_id(\"Walls\"), oCrate, oRock], []);",
                    "only some");
    assert_ok(open_as(&map, &folders, folders.user, AS("oHill=slope_up", "oRock=oneway"), &error),
              error);
    assert_ok(choices_remember(&map.choices, &map, &folders, &error), error);
    assert_exported(&folders, "[layer_tilemap_get_id(\"Walls\"), oCrate, oHill], [oRock]);",
                    "These are the first room's.");
    write_quoted(&folders, "rooms/one/one.yy",
                 GM_ROOM("{'name': 'I', 'instances': [" PLACED("oLogo", "'x': 1")
                             PLACED("oLogo", "'x': 9") "],},"));
    open_path(&map, &folders, folders.user); // where nothing says what the ground is
    assert_true(strcmp(map.level.name, "one") == 0 && map_doubts(&map) == 1);
    map_free(&map);
}

TEST(tileds_json_gives_what_its_xml_does) {
    const Folders folders = scratch_folders();
    write_quoted(&folders, "set.tsj",
                 "{'name': 's', 'tilewidth': 16, 'tileheight': 16, 'tiles': [{'id': 1, 'type': "
                 "'lava'}, {'id': 2, 'objectgroup': "
                 "{'objects': [{'x': 0, 'y': 16, 'polygon': [{'x': 0, 'y': 0}, {'x': 16, 'y': -8}, "
                 "{'x': 16, 'y': 0}]}]}}]}");
    write_quoted(&folders, "door.tj", "{'object': {'type': 'exit', 'width': 6, 'height': 7}}");
    const Path path = write_quoted(
        &folders, "my.tmj",
        "\xEF\xBB\xBF{'tilewidth': 16, 'tileheight': 16, 'infinite': true, "
        "'tilesets': [{'firstgid': 1, 'source': 'set.tsj'}, {'firstgid': 9, 'tileproperties': "
        "{'0': {'oneway': true}}}], "
        "'layers': [{'type': 'group', 'offsetx': 3, 'layers': [{'type': 'tilelayer', 'name': 'a', "
        "'chunks': [{'x': -2, 'y': 1, 'width': 4, 'height': 1, 'data': [1, 2, 3, 9]}]}]}, "
        "{'type': 'tilelayer', 'name': 'spikes', 'offsetx': 99, 'encoding': 'base64', 'width': 1, "
        "'height': 1, "
        "'data': 'AQAAAA=='}, "
        "{'type': 'objectgroup', 'name': 'o', 'objects': [{'template': 'door.tj', 'x': 1, 'y': 2}, "
        "{'name': 'start', 'point': true, 'x': -20, 'y': 16}, "
        "{'text': {'text': 'Hi'}}, {'type': 'emitter', 'properties': [{'name': 'spawn', 'type': "
        "'class', 'value': {'delay': 7}}]}]}]}");
    Map map = {0};
    open_path(&map, &folders, path.text);
    assert_legend(&map, "a/other=solid|a/lava=hazard|a/colliding=solid|a/"
                        "one-way=oneway|spikes=hazard|o/exit=goal|o/start=start|o/emitter=emitter");
    assert_exactly(landing(&map, -22, 0), 16);
    assert_near(landing(&map, 10, 23), 32 - 6, 1e-6);
    assert_box(map.level.goals[0], 1, 2, 7, 9);
    assert_string_equal(map.level.signs[0].text, "Hi");
    assert_exactly(map.level.emitters[0].overrides[0].value, 7);
    map_free(&map);
}

// The part of its picture that a piece shows, and where that part's top left corner is drawn.
static void assert_art(const Piece *piece, const char *file, SrRect part, SrVec corner) {
    assert_true(text_ends_with(piece->art.path, file));
    assert_box(piece->art.part, part.left, part.top, part.right, part.bottom);
    assert_exactly(piece->art.frame.origin.x, corner.x);
    assert_exactly(piece->art.frame.origin.y, corner.y);
}

TEST(each_editors_tiles_are_found_in_their_pictures) {
    const Folders folders = scratch_folders();
    Map map = {0};
    load(&map,
         MAP("<tileset firstgid='1' tilewidth='16' tileheight='16' margin='1' spacing='2'><image "
             "source='a.png' width='54'/></tileset>"
             "<tileset firstgid='50'><tile id='0'><image source='b.png' width='8' "
             "height='30'/></tile></tileset>" LAYER("", CSV("0,0,0,0,0,0,0,0,2147483653,50,0,0"))));
    assert_art(&map.pieces[0], "a.png", (SrRect){19, 19, 35, 35}, (SrVec){16, 0});
    assert_art(&map.pieces[1], "b.png", (SrRect){0, 0, 8, 30}, (SrVec){0, -14});

    open_path(
        &map, &folders,
        write_quoted(
            &folders, "a.tscn",
            SCENE("[ext_resource type='Texture2D' path='res://c.png' id='1']\n"
                  "[sub_resource type='TileSetAtlasSource' id='a']\ntexture = "
                  "ExtResource('1')\nmargins = Vector2i(3, 5)\nseparation = Vector2i(2, 1)\n"
                  "1:2/size_in_atlas = Vector2i(2, 3)\n1:2/0/texture_origin = Vector2i(4, "
                  "6)\n1:2/0/flip_v = true\n"
                  "[sub_resource type='TileSet' id='t']\nsources/0 = SubResource('a')\n" ROOT NODE(
                      "L", "TileMapLayer", ".",
                      "tile_set = SubResource('t')\ntile_map_data = PackedByteArray(0,0, "
                      "0,0,0,0,0,0,1,0,2,0,0,0)\n")))
            .text);
    assert_art(&map.pieces[0], "c.png", (SrRect){21, 39, 55, 89}, (SrVec){8 - 17 - 4, 8 + 25 - 6});

    open_path(&map, &folders,
              write_quoted(&folders, "a.ldtk",
                           "{'defs': {'tilesets': [{'uid': 2, 'enumTags': [{'enumValueId': 'Lava', "
                           "'tileIds': [4, 7]}]}]}, "
                           "'levels': [{'pxWid': 64, 'pxHei': 32, 'layerInstances': [" LDTK_LAYER(
                               "Art", "Tiles",
                               "'__tilesetDefUid': 2, '__tilesetRelPath': 'd.png', "
                               "'gridTiles': [{'px': [0, 0], 'src': [32, 48], 'f': 2, 't': 7}, "
                               "{'px': [16, 0], 'src': [0, 0], 't': 5}]") "]}]}")
                  .text);
    assert_art(&map.pieces[0], "d.png", (SrRect){32, 48, 48, 64}, (SrVec){0, 16});
    assert_legend(&map, "Art/Lava=hazard|Art/other=solid");

    write_quoted(&folders, "g.yyp", "{}");
    write_quoted(&folders, "t.yy",
                 "{'tileWidth': 8, 'tileHeight': 8, 'tilexoff': 1, 'tileyoff': 3, 'tilehsep': 2, "
                 "'tilevsep': 4, " LINK("spriteId", "s") "}");
    write_quoted(&folders, "s.yy", "{'width': 29, 'frames': [{'name': 'e'}]}");
    open_path(
        &map, &folders,
        write_quoted(
            &folders, "r.yy",
            GM_ROOM("{" LINK("tilesetId", "t") "'tiles': {'SerialiseWidth': 1, 'SerialiseHeight': "
                                               "1, 'TileSerialiseData': [1073741829]}}"))
            .text);
    assert_art(&map.pieces[0], "e.png", (SrRect){21, 15, 29, 23},
               (SrVec){8, 0}); // turned clockwise
    map_free(&map);
}

TEST(a_tile_may_be_a_scene_and_the_player_need_not_be_named_so) {
    const Folders folders = scratch_folders();
    write_quoted(
        &folders, "rock.tscn",
        SCENE(RESOURCE("a", "Rectangle",
                       "") "[node name='Rock' type='StaticBody2D']\n" SHAPE(".", "a", "")));
    Map map = {0};
    open_path(
        &map, &folders,
        write_quoted(
            &folders, "a.tscn",
            SCENE(USES("1", "rock.tscn") RESOURCE(
                "box", "Rectangle",
                "") "[sub_resource type='TileSetScenesCollectionSource' id='s']\nscenes/1/scene = "
                    "ExtResource('1')\n"
                    "[sub_resource type='TileSet' id='t']\nsources/0 = SubResource('s')\n" ROOT
                        NODE("L", "TileMapLayer", ".",
                             AT(100, 0) "tile_set = SubResource('t')\ntile_map_data = "
                                        "PackedByteArray(0,0, 2,0,3,0,0,0,0,0,0,0,1,0)\n")
                            BODY("CharacterBody2D", "CharacterBody2D", 30, "box", "")))
            .text);
    assert_legend(&map, "CharacterBody2D=start|Rock=solid");
    assert_box(map.level.stage.blocks[0].box, 130, 46, 150, 66);
    open_path(&map, &folders,
              write_quoted(&folders, "a.tscn",
                           SCENE(RESOURCE("box", "Rectangle", "")
                                     ROOT BODY("Bat", "CharacterBody2D", 0, "box", "")
                                         BODY("Fox", "CharacterBody2D", 30, "box", "")
                                             NODE("Camera", "Camera2D", "Fox", "")
                                                 NODE("Start", "Marker2D", ".", "")))
                  .text);
    assert_legend(&map, "Bat=nothing|Fox=start|Start=nothing");
    map_free(&map);
}

static void count_visit(void *count, const Piece *piece, const Transform *place) {
    *(int *)count += piece->kind != NO_KIND && place->origin.x == -80;
}

TEST(an_int_grid_has_its_own_size_and_only_what_is_near_an_area_is_visited) {
    const Folders folders = scratch_folders();
    Map map = {0};
    open_path(&map, &folders,
              write_quoted(&folders, "a.ldtk",
                           "{'defaultGridSize': 8, 'defs': {}, 'levels': [{'pxWid': 64, 'pxHei': "
                           "32, 'layerInstances': [" LDTK_LAYER(
                               "A", "IntGrid", "'intGridCsv': [0,0,0,0,1,1,1,1]") "]}]}")
                  .text);
    assert_box(map.level.stage.blocks[0].box, 0, 16, 64, 32);
    assert_exactly(map.level.tile.x, 16);
    Text layers = {0};
    text_printf(&layers, "{'defs': {}, 'levels': [{'pxWid': 64, 'pxHei': 32, 'layerInstances': [");
    for (int i = 0; i <= 1000; i++)
        text_printf(&layers, "{}%s", i < 1000 ? "," : "]}]}");
    assert_path_refused(&folders, write_quoted(&folders, "a.ldtk", layers.data).text,
                        "the limit of 1,000 layers");
    text_free(&layers);
    load(&map, "<map tilewidth='8' tileheight='8' infinite='1'><layer><data encoding='csv'>"
               "<chunk x='-20' y='-30' width='11' "
               "height='1'>0,0,0,0,0,0,0,0,0,0,1</chunk></data></layer></map>");
    static const SrVec AWAY[] = {{0, 0}, {-64, 0}, {64, 0}, {0, -64}, {0, 64}};
    for (int i = 0; i < COUNT_OF(AWAY); i++) {
        const SrVec at = {-76 + AWAY[i].x, -236 + AWAY[i].y};
        int count = 0;
        map_visit(&map, (SrRect){at.x, at.y, at.x, at.y}, count_visit, &count);
        assert_int_equal(count, i == 0);
    }
    map_free(&map);
}

TEST(a_body_inside_an_instanced_scene_is_named_by_it_and_has_its_metadata) {
    const Folders folders = scratch_folders();
    write_quoted(
        &folders, "toy.tscn",
        SCENE(RESOURCE("a", "Rectangle", "") "[node name='Toy' type='Node2D']\n" BODY(
            "Spring", "Area2D", 0, "a", "metadata/speed = '600 px/s'\nmetadata/direction = 0\n")));
    Map map = {0};
    open_path(&map, &folders,
              write_quoted(&folders, "a.tscn",
                           SCENE(USES("1", "toy.tscn") ROOT INSTANCE("A", "1", "")
                                     INSTANCE("B", "1", AT(50, 0))))
                  .text);
    assert_legend(&map, "Toy/Spring=spring");
    assert_true(map.kinds[0].count == 2 && map.level.stage.blocks[1].push.x == 10);
    map_free(&map);
    const Path far = write_quoted(&folders, "a.tscn",
                                  SCENE(RESOURCE("a", "Rectangle", "")
                                            ROOT BODY("Far", "StaticBody2D", 2e8, "a", "")
                                                NODE("Last", "Node", ".", "")));
    assert_path_refused(&folders, far.text, "a.tscn:4: it lies beyond the limit");
}

TEST(scenes_nest_64_deep_and_the_line_that_goes_deeper_is_named) {
    const Folders folders = scratch_folders();
    Path paths[65] = {write_quoted(
        &folders, "0.tscn",
        SCENE(RESOURCE("a", "Rectangle", "") ROOT BODY("Floor", "StaticBody2D", 0, "a", "")))};
    for (int i = 1; i < COUNT_OF(paths); i++) {
        char name[16];
        char text[512];
        FORMAT(name, "%d.tscn", i);
        FORMAT(text, SCENE(USES("1", "%d.tscn") ROOT INSTANCE("A", "1", "")), i - 1);
        paths[i] = write_quoted(&folders, name, text);
    }
    Map map = {0};
    Error error;
    assert_ok(open_as(&map, &folders, paths[63].text, AS("Floor=solid"), &error), error);
    map_free(&map);
    assert_path_refused(&folders, paths[64].text, "1.tscn:4: scenes are nested deeper");
}

RUN_TESTS(CASE(a_godot_project_opens_its_main_scene_as_the_players_mask_sees_it),
          CASE(the_offered_player_moves_as_godots_template_does),
          CASE(godot_bodies_have_their_shapes_and_overrides_and_what_is_not_simulated_is_counted),
          CASE(a_scene_that_includes_itself_or_multiplies_is_refused),
          CASE(a_bad_or_unknown_file_gets_its_name_place_and_cause),
          CASE(an_ldtk_level_is_found_by_name_and_each_value_is_a_kind),
          CASE(a_gamemaker_project_opens_its_first_room_with_ground),
          CASE(tileds_json_gives_what_its_xml_does),
          CASE(each_editors_tiles_are_found_in_their_pictures),
          CASE(a_tile_may_be_a_scene_and_the_player_need_not_be_named_so),
          CASE(an_int_grid_has_its_own_size_and_only_what_is_near_an_area_is_visited),
          CASE(a_body_inside_an_instanced_scene_is_named_by_it_and_has_its_metadata),
          CASE(scenes_nest_64_deep_and_the_line_that_goes_deeper_is_named))
