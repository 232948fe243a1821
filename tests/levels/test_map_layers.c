// Reading a map's layers: their formats, their places and their limits.
#include "levels/maps.h"

#include <string.h>

// One tile stands on the middle of three. Some are flipped, and a gid of flags alone is empty.
#define ZLIB_TILES "eJxjYEABDSCCnYHBASbACMRMDAwLGJgZBEB8AB3hAX4="
#define BASE64(compression, text)                                                                  \
    MAP(LAYER("", "<data encoding='base64' " compression ">\n  " text "\n</data>"))

TEST(every_layer_format_gives_the_same_blocks) {
    static const char *const MAPS[] = {
        MAP(LAYER(
            "", CSV("\r\n0,0,0,2147483648,\r\n0,1073741831,0,0,\r\n1,2684354562,268436224,0\r\n"))),
        MAP(LAYER("", CSV("0,0,0,-2147483648,0,7,0,0,1,-1610612734,3,0"))),
        MAP(LAYER("",
                  "<data><tile/><tile/><tile gid='0'/><tile/><tile/><tile gid='7'/><tile/><tile/>"
                  "<tile gid='1'/><tile gid='2684354562'/><tile gid='3'></tile><tile/></data>")),
        BASE64("", "AAAAAAAAAAAAAAAAAAAAgAAAAAAHAABAAAAAAAAAAAABAAAAAgAAoAADABAAAAAA"),
        BASE64("compression='zlib'", ZLIB_TILES),
        BASE64("compression='gzip'",
               "H4sIAAAAAAACA2NgQAENIIKdgcEBJsAIxEwMDAsYmBkEQHwAF9m+wjAAAAA="),
    };
    Map map = {0};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        load(&map, MAPS[i]);
        assert_int_equal(map.level.stage.block_count, 2);
        assert_box(map.level.stage.blocks[0].box, 16, 16, 32, 32);
        assert_box(map.level.stage.blocks[1].box, 0, 32, 48, 48);
        assert_box(map.level.stage.extent, 0, 0, 64, 48);
    }
    map_free(&map);
}

#define INFINITE(body)                                                                             \
    "<map width='9' height='9' tilewidth='16' tileheight='8' infinite='1'>\n" body "</map>"
#define CHUNK(x, y, tiles) "<chunk x='" #x "' y='" #y "' width='2' height='2'>" tiles "</chunk>"

TEST(an_infinite_map_is_as_large_as_what_is_in_it) {
    Map map = {0};
    load(&map, INFINITE("<layer>" CSV(CHUNK(-4, -2, "0,0,0,1") CHUNK(2, 0, "0,0,1,0")) "</layer>"));
    assert_box(map.level.stage.extent, -64, -16, 64, 16);
    assert_box(map.level.stage.blocks[0].box, -48, -8, -32, 0);
    assert_box(map.level.stage.blocks[1].box, 32, 8, 48, 16);
    load(&map, INFINITE(OBJECTS("solid", "<object x='-50' y='100' width='300' height='20'/>"
                                         "<object name='start' x='0' y='40'/>")));
    assert_box(map.level.stage.extent, -50, 32, 250, 120);
    map_free(&map);
}

TEST(offsets_add_up_through_groups) {
    Map map = {0};
    load(&map, MAP("<group offsetx='3' offsety='-1'><group offsetx='0.5'>" LAYER(
                   "name='solid' offsety='-4'", FLOOR_TILES)
                       OBJECTS("solid",
                               "<object x='1' y='2' width='5' height='6'/>") "</group></group>"));
    assert_box(map.level.stage.blocks[0].box, 3.5, 27, 67.5, 43);
    assert_box(map.level.stage.blocks[1].box, 4.5, 1, 9.5, 7);
    map_free(&map);
}

TEST(names_and_grip_give_each_block_its_kind) {
    Map map = {0};
    load(&map,
         MAP(FLOOR LAYER("name='OneWay'", FLOOR_TILES) LAYER("name='one way'", FLOOR_TILES) LAYER(
             "name='one_way'", FLOOR_TILES) LAYER("name='Spikes'", FLOOR_TILES) LAYER("name='lava'",
                                                                                      FLOOR_TILES)
                 LAYER("name='hazard'", FLOOR_TILES) LAYER("name='decor'", FLOOR_TILES)
                     LAYER("name='solid 2'", PROPERTIES(PROPERTY("Grip", "0.25")) FLOOR_TILES)
                         LAYER("name='frost'", PROPERTIES(PROPERTY("grip", "0.5")) FLOOR_TILES)));
    static const BlockKind KINDS[] = {BLOCK_SOLID,   BLOCK_ONE_WAY, BLOCK_ONE_WAY,
                                      BLOCK_ONE_WAY, BLOCK_HAZARD,  BLOCK_HAZARD,
                                      BLOCK_HAZARD,  BLOCK_SOLID,   BLOCK_SURFACE};
    assert_int_equal(map.level.stage.block_count, COUNT_OF(KINDS));
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(map.level.stage.blocks[i].kind, KINDS[i]);
        assert_exactly(map.level.stage.blocks[i].grip, i == 7 ? 0.25 : i == 8 ? 0.5 : 1);
    }
    assert_exactly(solid_area(&map.level.stage), 4 * TILE_AREA);
    map_free(&map);
}

TEST(solid_area_is_the_number_of_pixels_covered) {
    enum { SIZE = 40 };
    Random random = {1};
    Stage stage = {0};
    for (int round = 0; round < 200; round++) {
        bool covered[2 * SIZE][2 * SIZE] = {{false}};
        int count = 0;
        stage_start(&stage, (SrRect){0, 0, SIZE, SIZE});
        for (int i = 0; i < round % 20; i++) {
            const int left = random_below(&random, SIZE);
            const int top = random_below(&random, SIZE);
            const int right = left + random_below(&random, SIZE);
            const int bottom = top + random_below(&random, SIZE);
            stage_add(&stage, (Block){.box = {left, top, right, bottom}, BLOCK_SOLID, 1});
            for (int y = top; y < bottom; y++)
                for (int x = left; x < right; covered[y][x++] = true)
                    count += !covered[y][x];
        }
        assert_exactly(solid_area(&stage), count);
    }
    stage_free(&stage);
}

TEST(a_bad_map_gets_its_file_line_and_cause) {
    assert_refused("", "my.tmx:1: the file is empty");
    assert_refused("<map>\n<layer", "my.tmx:2: the file is cut short");
    assert_refused(MAP("\n<layer></map>"),
                   "my.tmx:3: not the XML that Tiled saves: mismatched tag");
    assert_refused("\n{\"width\":4}", "my.tmx: it is not a level");
    assert_refused("{\n\"a\": [1 2]}", "my.tmx:2: not well-formed JSON");
    assert_refused("<tileset/>", "my.tmx:1: not a Tiled map");
    assert_refused("<map orientation='isometric'/>", "set Orientation to Orthogonal");
    assert_refused("<map width='4' height='3'/>", "no tilewidth");
    assert_refused("<map tilewidth='8' width='4' height='3'/>", "no tileheight");
    assert_refused("<map tilewidth='a'/>", "tilewidth=\"a\" is not a number");
    assert_refused(BASE64("compression='zstd'", "AA"),
                   "my.tmx:2: zstd compression is not read; in Tiled's Map > Map Properties, set "
                   "Tile Layer Format");
    assert_refused(BASE64("", "AAAA\nA*"), "my.tmx:4: '*' does not belong");
    assert_refused(BASE64("compression='zlib'", "AAAAAAAA"),
                   "my.tmx:2: the compressed tiles are damaged");
    assert_refused(MAP(LAYER("", CSV("\n0,0,0,0,\n0,x,0"))), "my.tmx:4: 'x' is not a number");
    assert_refused(MAP(LAYER("", CSV("0,0,0"))), "holds 3 of its 12 tiles");
    assert_refused(MAP(LAYER("", CSV("0,0,0,0,0,0,0,0,0,0,0,0,0"))), "more than its 12 tiles");
    assert_refused(MAP(LAYER("", "\n" PROPERTIES(PROPERTY("grip", "-1")) FLOOR_TILES)),
                   "my.tmx:3: grip");

    assert_refused(INFINITE("<layer><data/></layer>"), "the map is empty");
}

#define HUGE_LAYER "<layer width='2000' height='2000'><data encoding='csv'/></layer>\n"

// None of these has its tiles, so each is refused before anything is unpacked.
TEST(limits_are_checked_first) {
    assert_refused("<map tilewidth='8' tileheight='8' width='2001' height='2000'/>",
                   "2001 x 2000 tiles is over the limit of 4,000,000");
    assert_refused(MAP("<layer width='99999' height='99999'><data/></layer>"), "4,000,000");
    assert_refused(INFINITE("<layer>" CSV(CHUNK(0, 0, "") CHUNK(2000, 2000, "")) "</layer>"),
                   "4,000,000");
    assert_refused(MAP(HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER),
                   "my.tmx:6: the layers unpack to more than the limit of 64 MiB");
    assert_refused(
        MAP("<layer width='1' height='1'><data encoding='base64' compression='zlib'>" ZLIB_TILES
            "</data></layer>"),
        "more than its 1 tiles");
    assert_refused("<map tilewidth='9999' tileheight='8' width='20000' height='1'/>",
                   "100,000,000 px");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'aa'>]><map/>", "DOCTYPE");
}

RUN_TESTS(CASE(every_layer_format_gives_the_same_blocks),
          CASE(an_infinite_map_is_as_large_as_what_is_in_it), CASE(offsets_add_up_through_groups),
          CASE(names_and_grip_give_each_block_its_kind),
          CASE(solid_area_is_the_number_of_pixels_covered),
          CASE(a_bad_map_gets_its_file_line_and_cause), CASE(limits_are_checked_first))
