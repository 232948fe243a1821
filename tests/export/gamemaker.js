// As much of GameMaker as the exports use, since they keep to syntax that JavaScript shares.
// `node gamemaker.js FILE` runs a script, and courses.js plays in a room.
const fs = require("fs");
const vm = require("vm");

const PAD_SLOT = 4; // where Windows puts its first DirectInput pad
const { abs, atan2, ceil, cos, floor, max, min, round, sign, sin, sqrt } = Math;

// The manual counts an overlap only where it covers the centre of a pixel.
const sharesPixels = (low, high, otherLow, otherHigh) =>
  round(max(low, otherLow)) < round(min(high, otherHigh));

// `mask` is the one instance's size, `pad` what is being pressed, and `made` any instances created.
function start(code, { solids = [], platforms = [], mask, pad = {}, made = [] } = {}) {
  const onPad = (slot, value) => (slot === PAD_SLOT ? value : 0);
  const game = vm.createContext({
    abs, ceil, cos, floor, max, min, sign, sin, sqrt,
    global: {},
    pi: Math.PI,
    noone: -4,
    depth: 0,
    arctan2: atan2,
    random: (most) => Math.random() * most,
    clamp: (value, low, high) => min(max(value, low), high),
    array_length: (array) => array.length,
    array_push: (array, item) => array.push(item),
    array_delete: (array, index, count) => array.splice(index, count),
    string: (value) => (Number.isInteger(value) ? String(value) : value.toFixed(2)),
    string_format: (value, _width, decimals) => value.toFixed(decimals),
    show_debug_message: console.log,

    vk_left: "left", vk_right: "right", vk_up: "up", vk_down: "down", vk_space: "space",
    gp_axislh: "h", gp_axislv: "v", gp_face1: "jump",
    keyboard_check: (key) => Boolean(pad[key]),
    gamepad_get_device_count: () => 12,
    gamepad_is_connected: (slot) => slot === PAD_SLOT,
    gamepad_set_axis_deadzone: () => {},
    gamepad_axis_value: (slot, axis) => onPad(slot, pad[axis] ?? 0),
    gamepad_button_check: (slot, button) => Boolean(onPad(slot, pad[button])),

    is_array: Array.isArray,
    obj_wall: { boxes: solids },
    obj_platform: { boxes: platforms },
    instance_number: ({ boxes }) => boxes.length,
    instance_find: ({ boxes }, number) => ({ boxes: [boxes[number]] }),
    obj_head: made,
    obj_player: -4,
    place_meeting: (x, y, { boxes }) =>
      boxes.some(([left, top, width, height]) =>
        sharesPixels(x - mask.width / 2, x + mask.width / 2, left, left + width) &&
        sharesPixels(y - mask.height, y, top, top + height)),
    instance_create_depth: (x, y, _depth, list) => list[list.push({ x, y }) - 1],
    instance_exists: (instance) => made.includes(instance),
    instance_destroy: (instance) => made.includes(instance) && made.splice(made.indexOf(instance), 1),
    room_width: 640,
    room_height: 360,
  });
  vm.runInContext(code, game);
  return game;
}

// The events that an export's opening comment gives after the line that begins with `heading`.
function recipe(code, heading) {
  const lines = code.slice(code.indexOf(`// ${heading}`)).split("\n//\n")[1].split("\n");
  const events = {};
  let event;
  for (const line of lines) {
    const [, name, statement] = line.match(/^\/\/ {3}(?:(\w[\w ]*):)?(.*)/);
    event = name ?? event;
    events[event] = `${events[event] ?? ""}${statement}\n`;
  }
  return Object.fromEntries(Object.entries(events).map(([name, text]) => [name, new vm.Script(text)]));
}

module.exports = { start, recipe };
if (require.main === module) start(fs.readFileSync(process.argv[2], "utf8"));
