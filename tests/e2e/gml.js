// Runs exported GML under node: node gml.js FILE. The exports keep to syntax that both share.
const fs = require("fs");
const vm = require("vm");

const { abs, cos, floor, max, min, sign, sin, sqrt } = Math;
vm.runInNewContext(fs.readFileSync(process.argv[2], "utf8"), {
  abs, cos, floor, max, min, sign, sin, sqrt,
  global: {},
  pi: Math.PI,
  clamp: (value, low, high) => min(max(value, low), high),
  array_length: (array) => array.length,
  string: (value) => (Number.isInteger(value) ? String(value) : value.toFixed(2)),
  string_format: (value, _width, decimals) => value.toFixed(decimals),
  show_debug_message: console.log,
});
