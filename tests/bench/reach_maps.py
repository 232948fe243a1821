#!/usr/bin/env python3
"""Writes two large Tiled maps, each with a goal that is out of reach, into the folder named."""
import random
import sys
from pathlib import Path

SIDE, TILE = 600, 16


def write(name, is_solid, objects, goal):
    cells = ",".join(str(int(is_solid(x, y))) for y in range(SIDE) for x in range(SIDE))
    tiles = "".join(f'<object gid="1" x="{x}" y="{y}" width="16" height="16"/>' for x, y in objects)
    Path(sys.argv[1], name).write_text(
        f'<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="blocks" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>'
        f'<layer name="solid" width="{SIDE}" height="{SIDE}"><data encoding="csv">{cells}</data></layer>'
        f'<objectgroup name="solid">{tiles}</objectgroup><objectgroup name="markers">'
        f'<object name="start" x="30" y="{(SIDE - 1) * TILE}"><point/></object>'
        f'<object name="goal" x="{goal[0]}" y="{goal[1]}" width="16" height="16"/></objectgroup></map>'
    )


def is_wall(x, y):
    return bool({x, y} & {0, SIDE - 1}) or max(abs(x - SIDE // 2), abs(y - SIDE // 2)) == 2


chance = random.Random(1)
strewn = [(TILE * chance.randrange(4, SIDE), TILE * chance.randrange(1, SIDE - 3)) for _ in range(20_000)]
write("hall.tmx", is_wall, [], (SIDE * TILE // 2,) * 2)
write("objects.tmx", lambda x, y: y == SIDE - 1, strewn, (SIDE * TILE // 2, -500))
