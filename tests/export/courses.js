// Plays courses in an engine, over seeded random tunings, and compares each frame with sinerun's
// own `trace player`. Usage, in an empty folder: node courses.js SINERUN ENGINE TUNINGS
//
// The engines read plays.txt, which has a line of numbers for each play:
//   tuning, body width and height, start x and y, how many solids, and each one's x, y, width and
//   height; then h, v and jump for each tick.
// They print "play N" and then x and y for each frame, and "enemies" and then where each one is.
const assert = require("assert");
const { execFileSync, spawnSync } = require("child_process");
const fs = require("fs");
const ENGINES = require("./engines.js");

const [game, engineName, tuningCount] = process.argv.slice(2);
const engine = ENGINES[engineName];
const sinerun = (...words) => execFileSync(game, words.flat(), { encoding: "utf8", maxBuffer: 1 << 26 });
const asOptions = (values) => Object.entries(values).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
const rowsOf = (csv) => csv.trim().split("\n").slice(1).map((row) => row.split(",").map(Number));

let seed = 7;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const between = (low, high) => Number((low + random() * (high - low)).toFixed(4));
const whole = (low, high) => Math.floor(between(low, high + 0.999));

const randomTuning = (index) => ({
  "player.view": index % 6 === 5 ? "top" : "side",
  "player.model": ["tuned", "linear", "sine"][index % 3],
  "player.tilt": index % 2 ? "speed" : "accel",
  "player.max_speed": between(1.5, 9),
  "player.acceleration": between(0.06, 0.6),
  "player.reduction": between(0.8, 4),
  "player.brake": between(0.5, 2),
  "player.turn": between(1, 3),
  "player.width": 2 * whole(4, 12),
  "player.height": whole(12, 40),
  "jump.height": whole(30, 150),
  "jump.gravity": between(0.2, 1.2),
  "jump.fall": between(0.8, 2),
  "jump.cut": between(1.5, 4),
  "jump.max_fall": between(5, 14),
  "jump.air_jumps": index % 4 === 3 ? 1 : 0,
  "jump.air_control": between(0.4, 1.2),
  "units.tile": [16, 32][index % 2],
});

const FLOOR_Y = 400;
const START = [200, FLOOR_Y];
// In pieces, since a body can catch on the seams between tiles.
const FLOOR = Array.from({ length: 24 }, (_, i) => [64 * i, FLOOR_Y, 64, 32]);
const wallAt = (x) => Array.from({ length: 12 }, (_, i) => [x, FLOOR_Y - 32 * (i + 1), 32, 32]);

function writeMap(solids, goal) {
  const box = ([x, y, width, height], name = "") =>
    `<object name="${name}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
  fs.writeFileSync("course.tmx", `<map orientation="orthogonal" width="96" height="30" tilewidth="16" tileheight="16">
    <objectgroup name="solid">${solids.map((solid) => box(solid)).join("")}</objectgroup>
    <objectgroup name="marks">${box([...START, 0, 0], "start")}${goal ? box(goal, "goal") : ""}</objectgroup></map>`);
}

// The input changes only on the half second, which is a whole number of frames at every rate.
function coursesFor(tuning) {
  const height = tuning["jump.height"];
  const walls = [...FLOOR, ...wallAt(120), ...wallAt(260)];
  const ceiling = [0, FLOOR_Y - tuning["player.height"] - Math.floor(height / 3) - 16, 1500, 16];
  if (tuning["player.view"] === "top")
    return [{ name: "corners", solids: [...walls, ceiling], script: "1:-1*90,-1:0*60,0:1*60,0*30" }];
  const ledge = [340, FLOOR_Y - height, 200, height];
  return [
    { name: "jump", solids: FLOOR, script: "0j*180", peak: height },
    { name: "run and stop", isFlat: true, solids: FLOOR, script: "1*60,0*180" },
    { name: "walls", solids: walls, script: "1*60,1j*30,-1*90,-1j*30,1*30" },
    { name: "ceiling", solids: [...FLOOR, ceiling], script: "0j*30,0*30,1j*30,0*30" },
    { name: "ledge", solids: [...FLOOR, ledge], goal: [420, ledge[1] - 8, 40, 8] },
  ];
}

function prepare(course, tuning, index) {
  const options = [...asOptions(tuning), "--level", "course.tmx"];
  writeMap(course.solids, course.goal);
  // reach's input is right to the tick, which an engine's own collisions are not.
  const script = course.script ?? (engine.movesTheBody ? "1*240,1j*120" : null) ?? sinerun("reach", options).match(/^input=(.*)$/m)[1];
  const inputs = script.split(",").flatMap((hold) => {
    const [, h, v, jump, ticks] = hold.match(/^([-\d.]+)(?::([-\d.]+))?(j?)\*(\d+)$/);
    return Array(Number(ticks)).fill([Number(h), Number(v ?? 0), jump ? 1 : 0]);
  });
  const path = [START, ...rowsOf(sinerun("trace", "player", "--input", script, options)).map((row) => [row[3], row[6]])];
  const travel = Math.max(...path.slice(1).map((point, tick) => distance(point, path[tick])));
  return { ...course, index, inputs, path, travel, width: tuning["player.width"], height: tuning["player.height"] };
}

// Where sinerun's player is after a number of ticks that need not be whole.
function along(path, ticks) {
  const tick = Math.min(Math.floor(ticks), path.length - 2);
  return path[tick].map((from, axis) => from + (path[tick + 1][axis] - from) * Math.min(ticks - tick, 1));
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const TOLERANCE = 0.1;
const worst = { frame: 0, ticks: 0, jump: 0 };

function judge(play, frames, rate) {
  const label = `${play.name}, tuning ${play.index}, ${rate} Hz`;
  const wholeFrames = Math.floor((play.inputs.length * rate) / 60);
  assert(frames.length >= wholeFrames, `${label}: only ${frames.length} frames`);
  if (play.goal && engine.movesTheBody) {
    const [left, top] = play.solids.at(-1);
    assert(frames.some(([x, y]) => x > left && y <= top + TOLERANCE), `${label}: it never got over the ledge`);
    return;
  }
  if (play.goal) {
    const [x, y, width, height] = play.goal;
    const touches = ([feetX, feetY]) =>
      Math.abs(feetX - x - width / 2) <= (width + play.width) / 2 + TOLERANCE && feetY >= y - TOLERANCE && feetY - play.height <= y + height;
    assert(frames.some(touches), `${label}: the goal was not reached, but ${frames.at(-1)}`);
  }
  if (play.peak) {
    const miss = Math.abs(FLOOR_Y - Math.min(...frames.map(([, y]) => y)) - play.peak);
    assert(miss <= 1, `${label}: the jump is ${miss} px out`);
    worst.jump = Math.max(worst.jump, miss);
  }
  // An engine meets a wall in its own way, and may land a tick apart, which changes what follows.
  const ticksOfSlack = !engine.movesTheBody ? 0 : play.isFlat ? Number(rate !== 60) : 2;
  frames.slice(0, wholeFrames).forEach((position, frame) => {
    const ticks = ((frame + 1) * 60) / rate;
    const times = engine.movesTheBody ? [ticks] : [Math.floor(ticks - 1e-6), Math.floor(ticks + 1e-6)];
    const miss = Math.min(...times.map((time) => distance(position, along(play.path, time))));
    assert(miss <= TOLERANCE + ticksOfSlack * play.travel, `${label}: frame ${frame} is at ${position}, not ${along(play.path, ticks)}`);
    if (ticksOfSlack === 0) worst.frame = Math.max(worst.frame, miss);
    else worst.ticks = Math.max(worst.ticks, miss / play.travel);
  });
}

// Two volleys of a spinning ring with twins. The engine reports after a second.
const VOLLEYS = { "spawn.formation": "ring", "spawn.count": 3, "spawn.rate": 1.5, "spawn.delay": 6, "spawn.spin": 20,
  "enemy.direction": 10, "enemy.mirror": "side" };

function judgeEnemies(seen, rate) {
  const [spawnerX, spawnerY] = [100, 150];
  // The first leaves on the tick after the delay, and the second once 1/40 a tick has added up to 1.
  const wanted = [{ age: 54, spun: 0 }, { age: 15, spun: 20 }].flatMap(({ age, spun }) =>
    [0, 120, 240].flatMap((turn) => {
      const rows = rowsOf(sinerun("trace", "enemy", "--ticks", String(age), "--set", `enemy.direction=${10 + spun + turn}`));
      const [, x, y] = rows.at(-1);
      return [[spawnerX + x, spawnerY + y], [spawnerX - x, spawnerY + y]];
    }));
  assert.strictEqual(seen.length, wanted.length, `enemies at ${rate} Hz`);
  for (const place of wanted)
    assert(seen.some((other) => distance(place, other) < 0.01), `no enemy is at ${place} at ${rate} Hz: ${seen.join(" ")}`);
}

const tunings = Array.from({ length: Number(tuningCount) }, (_, index) => randomTuning(index));
const plays = tunings.flatMap((tuning, index) => coursesFor(tuning).map((course) => prepare(course, tuning, index)));
fs.writeFileSync("plays.txt", plays.map((play) =>
  [play.index, play.width, play.height, START, play.solids.length, play.solids, play.inputs].flat(2).join(" ") + "\n").join(""));

const run = (program, ...words) => {
  const result = spawnSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28, timeout: 600000 });
  const output = `${result.stdout}${result.stderr}`;
  const complaints = output.split("\n").filter((line) => !/^(play|enemies) /.test(line)).join("\n");
  assert(result.status === 0 && !/WARNING|ERROR/.test(complaints), `${program}: ${result.error ?? complaints}`);
  return result.stdout;
};
const playAt = engine.prepare({
  run,
  plays,
  players: tunings.map((tuning) => sinerun("export", engineName, "--only", "player", asOptions(tuning))),
  spawner: sinerun("export", engineName, "--only", "enemy", asOptions(VOLLEYS)),
  exported: (...words) => sinerun("export", ...words),
});

for (const rate of engine.rates) {
  const output = playAt(rate);
  const points = (heading) => {
    const numbers = output.match(new RegExp(`^${heading} (.*)$`, "m"))[1].trim().split(" ").map(Number);
    return Array.from({ length: numbers.length / 2 }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
  };
  plays.forEach((play, number) => judge(play, points(`play ${number}`), rate));
  judgeEnemies(points("enemies"), rate);
}
console.log(`${engineName}: ${plays.length} plays at ${engine.rates.join(", ")} Hz; ` +
  `worst frame ${worst.frame.toFixed(3)} px, or else ${worst.ticks.toFixed(2)} ticks' travel; worst jump ${worst.jump.toFixed(3)} px`);
