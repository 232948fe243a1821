#!/usr/bin/env python3
"""Opens one Godot scene with sinerun and with Godot, and then ten times the tiles: scene.py GAME GODOT"""
import base64
import os
import pathlib
import shutil
import struct
import subprocess
import sys
import tempfile
import time

ROWS, ROUNDS = 100, 7
PROJECT = pathlib.Path(__file__).parent.parent / "data" / "godot"


def write_scene(folder, tiles):
    """Floors of five rows, whose top row has a slope at every eighth tile."""
    cells = b"".join(
        struct.pack("<hhHHHH", x, y // 5 * 10 + y % 5, 0, y % 5 == 0 and x % 8 == 0, 0, 0)
        for y in range(ROWS)
        for x in range(tiles // ROWS)
    )
    (folder / "big.tscn").write_text(f"""[gd_scene format=4]
[ext_resource type="TileSet" path="res://tiles.tres" id="1"]
[ext_resource type="PackedScene" path="res://player.tscn" id="2"]
[node name="Ground" type="TileMapLayer"]
tile_map_data = PackedByteArray("{base64.b64encode(bytes(2) + cells).decode()}")
tile_set = ExtResource("1")
[node name="Player" parent="." instance=ExtResource("2")]
position = Vector2(40, 0)
""")


def measure(command):
    """The fewest ms from start to exit, and the most MiB."""
    seconds = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        run = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=True)
        seconds.append(time.perf_counter() - began)
    return f"{1000 * min(seconds):.0f} | {int(run.stderr.split()[-1]) / 1024:.0f}"


game, godot = sys.argv[1:]
print("| Tiles | sinerun, ms | MiB | Godot, ms | MiB |\n|---|---|---|---|---|")
with tempfile.TemporaryDirectory() as scratch:
    folder = pathlib.Path(shutil.copytree(PROJECT, os.path.join(scratch, "game")))
    engine = [godot, "--headless", "--path", folder]
    subprocess.run([*engine, "--import"], capture_output=True, check=True)
    for tiles in 20000, 200000:
        write_scene(folder, tiles)
        ours = measure([game, "level", "--level", folder / "big.tscn"])
        print(f"| {tiles} | {ours} | {measure([*engine, '--quit', 'big.tscn'])} |")
