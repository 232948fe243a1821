// How each engine is given the exports, for courses.js. prepare() returns a function that plays
// everything at a physics rate, and returns what was printed.
const assert = require("assert");
const fs = require("fs");
const path = require("path");
const gamemaker = require("./gamemaker.js");

const here = (name) => path.join(__dirname, name);
const RATES = [50, 60, 144];

exports.godot = {
  rates: RATES,
  movesTheBody: true,
  prepare({ run, players, spawner, exported }) {
    fs.writeFileSync("project.godot", "config_version=5\n");
    players.forEach((code, index) => fs.writeFileSync(`player${index}.gd`, code));
    fs.writeFileSync("sinerun_spawner.gd", spawner);
    fs.writeFileSync("sinerun_player.gd", exported("godot", "--preset", "post"));
    fs.writeFileSync("sinerun_mover.gd", exported("godot", "--preset", "post", "--only", "mover"));
    fs.writeFileSync("top_player.gd", exported("godot", "--preset", "topdown"));
    fs.writeFileSync("top_mover.gd", exported("godot", "--preset", "topdown", "--only", "mover"));
    fs.copyFileSync(here("godot_hero.gd"), "hero.gd");
    for (const name of ["player", "spawner"]) fs.copyFileSync(here(`../data/v2/exports/sinerun_${name}.gd`), `old_${name}.gd`);
    fs.writeFileSync("sinerun_run.gd", exported("godot", "--preset", "post", "--only", "run"));
    fs.writeFileSync("movement.gd", exported("gdscript", "--preset", "post"));
    fs.writeFileSync("movement_top.gd", exported("gdscript", "--preset", "topdown"));
    fs.writeFileSync("run.gd", exported("gdscript", "--preset", "post", "--only", "run"));
    const start = (script, rate) => run("godot", "--headless", "--fixed-fps", rate, "-s", here(script), "--", rate);
    start("godot_scenes.gd", 120);
    return (rate) => start("godot_scenes.gd", rate) + start("godot_courses.gd", rate);
  },
};

exports.unity = {
  rates: RATES,
  movesTheBody: true,
  prepare({ run, players, spawner, exported }) {
    fs.writeFileSync("SinerunPlayer.cs", exported("unity", "--preset", "post"));
    fs.writeFileSync("SinerunMover.cs", exported("unity", "--preset", "post", "--only", "mover"));
    fs.writeFileSync("Top.cs", exported("unity", "--preset", "topdown", "--only", "mover").replace("namespace Sinerun", "namespace Top"));
    const files = players.map((code, index) => {
      fs.writeFileSync(`Player${index}.cs`, code.replace("namespace Sinerun", `namespace Tuning${index}`));
      return `Player${index}.cs`;
    });
    fs.writeFileSync("SinerunSpawner.cs", spawner);
    const compile = (...words) =>
      run("mcs", "-warn:4", "-warnaserror", ...words, here("UnityStandIns.cs"), here("UnityCourses.cs"), "SinerunSpawner.cs",
        "SinerunPlayer.cs", "SinerunMover.cs", "Top.cs", ...files);
    compile("-out:input-manager.exe");
    compile("-out:input-system.exe", "-define:ENABLE_INPUT_SYSTEM,UNITY_6000_0_OR_NEWER");
    return (rate) => run("mono", rate === 60 ? "input-system.exe" : "input-manager.exe", rate);
  },
};

// The main.lua in an export's opening comment.
const gameOf = (code) => code.match(/^-- {3}.*$/gm).map((line) => line.slice(5)).join("\n");

exports.lua = {
  rates: RATES,
  prepare({ run, plays, players, spawner }) {
    fs.copyFileSync(here("love_courses.lua"), "main.lua");
    players.forEach((code, index) => fs.writeFileSync(`movement${index}.lua`, code));
    fs.writeFileSync("movement_spawner.lua", spawner);
    fs.writeFileSync("game_spawner.lua", gameOf(spawner));
    plays.forEach((play, number) => {
      const solids = play.solids.map(([x, y, w, h]) => `{ x = ${x}, y = ${y}, w = ${w}, h = ${h} }`);
      fs.writeFileSync(`game${number}.lua`, gameOf(players[play.index])
        .replace(/solids = .*/, `solids = { ${solids} }`)
        .replace("new_player(100, 300)", `new_player(${play.path[0]})`));
    });
    fs.writeFileSync("conf.lua", "function love.conf(t) t.modules.audio = false end\n");
    return (rate) => run("love", ".", rate);
  },
};

// Up at 45 degrees, over a crest, and down at 1 in 2: in columns a pixel wide, as a precise mask is.
function crossHill(code, way, jump) {
  const heights = Array.from({ length: 160 }, (_, x) => Math.min(x + 1, 40, Math.floor((160 - x) / 2)));
  const hill = heights.map((height, x) => [way > 0 ? 60 + x : -61 - x, -height, 1, height]);
  const [flat, hilly] = [[], hill].map((columns) => {
    const room = gamemaker.start(code, { solids: [[-900, 0, 1800, 9], ...columns], mask: { width: 10, height: 22 }, pad: { h: way, jump } });
    const events = gamemaker.recipe(code, "In the player");
    [room.x, room.y] = [0, 0];
    events.Create.runInContext(room);
    return Array.from({ length: 100 }, () => {
      events.Step.runInContext(room);
      assert(jump || !room.mover.sr_airborne, `it left the hill at ${room.x}, ${room.y}`);
      return [room.x, room.y];
    });
  });
  assert.deepStrictEqual(hilly.map(([x]) => x), flat.map(([x]) => x));
  assert.deepStrictEqual([Math.min(...hilly.map(([, y]) => y)), Math.abs(hilly.at(-1)[1])], [-40, 0]);
}

// Two platforms closer than the body is tall, and a third out of reach of a jump of 72.
function usePlatforms(code) {
  const pad = {};
  const room = gamemaker.start(code, {
    solids: [[-900, 0, 1800, 9]],
    platforms: [[-50, -60, 100, 8], [-50, -76, 100, 8], [-50, -160, 100, 8]],
    mask: { width: 10, height: 22 },
    pad,
  });
  const events = gamemaker.recipe(code.replace("[obj_wall], []", "[obj_wall], [obj_platform]"), "In the player");
  [room.x, room.y] = [0, 0];
  events.Create.runInContext(room);
  const restAfter = (held, ticks) => {
    for (let tick = 0; tick < 90; tick++) {
      pad[held] = tick < ticks;
      events.Step.runInContext(room);
    }
    return room.y;
  };
  assert.deepStrictEqual([restAfter("space", 60), restAfter("space", 60), restAfter("down", 5)], [-60, -76, -60]);
  assert.strictEqual(restAfter("down", 60), 0);
  [room.x, room.y] = [20, -200]; // as the game would, to a checkpoint
  assert.deepStrictEqual([restAfter("down", 0), room.x], [-160, 20]);
}

exports.gml = {
  rates: [60],
  prepare({ plays, players, spawner, exported }) {
    // With the spawner's script too, as in a project that has both.
    const playOne = (play, number) => {
      const pad = {};
      const room = gamemaker.start(players[play.index] + spawner, { solids: play.solids, mask: play, pad });
      const events = gamemaker.recipe(players[play.index], "In the player");
      [room.x, room.y] = play.path[0];
      events.Create.runInContext(room);
      const frames = play.inputs.map(([h, v, jump]) => {
        Object.assign(pad, { h, v, jump });
        events.Step.runInContext(room);
        return `${room.x} ${room.y}`;
      });
      return `play ${number} ${frames.join(" ")}\n`;
    };
    const sendEnemies = () => {
      const made = [];
      const room = Object.assign(gamemaker.start(spawner, { made }), { x: 100, y: 150 });
      const events = gamemaker.recipe(spawner, "In a spawner");
      events.Create.runInContext(room);
      for (let tick = 0; tick < 60; tick++) events["End Step"].runInContext(room);
      const line = `enemies ${made.map(({ x, y }) => `${x} ${y}`).join(" ")}\n`;
      events.Destroy.runInContext(room);
      return made.length === 0 ? line : "enemies were left behind";
    };
    usePlatforms(exported("gml", "--preset", "post"));
    for (const way of [1, -1]) {
      crossHill(exported("gml", "--preset", "post"), way, false);
      crossHill(exported("gml", "--set", "jump.height=30", "--set", "jump.gravity=0.11"), way, true); // which lands on its face
    }
    return () => plays.map(playOne).join("") + sendEnemies();
  },
};
