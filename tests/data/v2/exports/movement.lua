-- Movement from the sinerun preset "ice" (side view), for LÖVE or plain LuaJIT.
-- Units: pixels and ticks, 60 ticks a second, y down, degrees counter-clockwise.
--
-- Save this as movement.lua, beside a main.lua such as:
--
--   local movement = require "movement"
--   local solids = { { x = 0, y = 300, w = 800, h = 40 }, { x = 400, y = 260, w = 80, h = 40 } }
--   local player = movement.new_player(100, 300)
--   local spawner = movement.new_spawner(100, 150)
--   local ticks_owed = 0
--
--   local function tick()
--     -- LÖVE has no deadzone to turn off: pass the axes as they come.
--     local pad, key, h, v = love.joystick.getJoysticks()[1], love.keyboard.isDown, 0, 0
--     if pad then h, v = movement.shape_stick(pad:getGamepadAxis("leftx"), pad:getGamepadAxis("lefty")) end
--     if key("right") ~= key("left") then h = key("right") and 1 or -1 end
--     movement.step_player(player, h, key("space") or pad and pad:isGamepadDown("a"))
--     movement.collide(player, solids)
--     movement.watch(spawner, player.x, player.y - player.tuning.height / 2, player.xspeed)
--     movement.set_view(spawner, 0, 0, love.graphics.getDimensions())
--     movement.step_spawner(spawner)
--   end
--
--   function love.update(dt)
--     ticks_owed = math.min(ticks_owed + dt * 60, 4)
--     while ticks_owed >= 1 do
--       ticks_owed = ticks_owed - 1
--       tick()
--     end
--   end
--
--   function love.draw()
--     local w, h = player.tuning.width, player.tuning.height
--     love.graphics.rectangle("fill", player.x - w / 2, player.y - h, w, h)
--     for _, box in ipairs(solids) do love.graphics.rectangle("line", box.x, box.y, box.w, box.h) end
--     for _, enemy in ipairs(spawner.enemies) do
--       if movement.is_shown(enemy) then love.graphics.circle("fill", enemy.x, enemy.y, 6) end
--     end
--   end
--
-- With collisions of your own, call land, hit_wall and hit_ceiling in place of collide.
-- For a lone enemy, there are new_enemy, step_enemy and twin.
-- Each new_ function takes a tuning last. For another character, pass a changed copy of the table
-- below, or the one from another export.

local movement = {}

movement.tuning = {
  model = "tuned", -- linear, sine, tuned
  max_speed = 4.5, -- px/t
  acceleration = 0.15, -- px/t2
  reduction = 3,
  brake = 0.15, -- x
  turn = 1, -- x
  tilt = "accel", -- accel, speed
  overshoot = false,
  width = 10, -- px
  height = 22, -- px

  jump_height = 72, -- px
  jump_gravity = 0.35, -- px/t2
  jump_fall = 1, -- x
  jump_max_fall = 9, -- px/t
  jump_variable = true,
  jump_cut = 3, -- x
  jump_air_jumps = 0, -- jumps
  jump_coyote = 6, -- ticks
  jump_buffer = 6, -- ticks
  jump_air_control = 1, -- x

  stick_shape = "scaled_axial", -- none, axial, scaled_axial, radial, scaled_radial
  stick_deadzone = 0.2, -- tilt
  stick_outer = 0.05, -- tilt
  stick_curve = 0,
  stick_invert_x = false,
  stick_invert_y = false,

  enemy_hspeed = 1.0625, -- px/t
  enemy_vspeed = 2, -- px/t
  enemy_amplitude = 1,
  enemy_direction = 0, -- deg
  enemy_loop = 0,
  enemy_math = "real", -- real, nes
  enemy_mirror = "off", -- off, point, side
  enemy_flicker = false,
  enemy_timer = 0, -- ticks
  enemy_action = "reverse", -- reverse, turn
  enemy_turn = 90, -- deg
  enemy_life = 1200, -- ticks

  spawn_formation = "stream", -- stream, eight, ring, fan, aimed, castle, swarm
  spawn_count = 6, -- heads
  spawn_spread = 80, -- deg
  spawn_rate = 0.5, -- /s
  spawn_delay = 0, -- ticks
  spawn_spin = 0, -- deg
}

local function sign(value)
  return value > 0 and 1 or value < 0 and -1 or 0
end

local function response(push, tuning)
  if tuning.stick_shape ~= "none" and push < tuning.stick_deadzone then return 0 end
  if tuning.stick_shape == "scaled_axial" or tuning.stick_shape == "scaled_radial" then
    push = (push - tuning.stick_deadzone) / (1 - tuning.stick_deadzone - tuning.stick_outer)
  end
  push = math.min(push, 1)
  return (1 - tuning.stick_curve) * push + tuning.stick_curve * push * push * push
end

-- One raw axis as input. A radial deadzone depends on the other axis too.
local function shape_axis(axis, other_axis, tuning)
  if axis == 0 then return 0 end
  local push = math.abs(axis)
  if tuning.stick_shape == "radial" or tuning.stick_shape == "scaled_radial" then
    push = math.sqrt(axis * axis + other_axis * other_axis)
  end
  return axis / push * response(push, tuning)
end

-- The stick's raw axes, each from -1 to 1, as hinput and vinput.
function movement.shape_stick(x, y, tuning)
  tuning = tuning or movement.tuning
  if tuning.stick_invert_x then x = -x end
  if tuning.stick_invert_y then y = -y end
  return shape_axis(x, y, tuning), shape_axis(y, x, tuning)
end

function movement.new_player(x, y, tuning)
  local player = {
    tuning = tuning or movement.tuning,
    x = 0, -- the middle of the feet
    y = 0,
    last_x = 0, -- before the latest step
    last_y = 0,
    xspeed = 0,
    yspeed = 0,
    airborne = false,
    jump_held = false,
    coyote_left = 0,
    buffer_left = 0,
    air_jumps_used = 0,
    lift = 0, -- how far the feet may be raised onto a ledge in this tick
  }
  movement.place(player, x, y)
  return player
end

-- Puts it somewhere, with no motion in between.
function movement.place(player, to_x, to_y)
  player.x = to_x
  player.y = to_y
  player.last_x = to_x
  player.last_y = to_y
end

-- A tick of driving or braking.
local function next_speed(player, speed, hinput)
  local tuning = player.tuning
  local pace = math.abs(speed)
  local drive
  local braking
  if tuning.model == "linear" then
    drive = tuning.acceleration
    braking = tuning.acceleration * tuning.brake
  else
    local sine = math.sin(math.pi / 2 * math.min(pace / tuning.max_speed, 1))
    if tuning.model == "sine" then
      drive = tuning.acceleration * (1 + sine)
      braking = 2 * drive * tuning.brake
    else
      drive = (sine + tuning.acceleration) / (2 * tuning.reduction)
      braking = 1.5 * math.max(tuning.acceleration, sine / tuning.reduction) * tuning.brake
    end
  end
  if player.airborne then
    drive = drive * tuning.jump_air_control
    braking = braking * tuning.jump_air_control
  end

  if hinput == 0 then
    if tuning.overshoot then
      speed = speed - sign(speed) * braking -- may cross zero, as in the article
    else
      speed = sign(speed) * math.max(math.abs(speed) - braking, 0)
    end
    if tuning.model ~= "linear" and math.abs(speed) < tuning.acceleration / 2 then speed = 0 end
  else
    if hinput * speed < 0 then drive = drive * tuning.turn end
    if tuning.tilt == "accel" then
      speed = speed + hinput * drive
    else
      local cap = math.abs(hinput) * tuning.max_speed
      local along = speed * sign(hinput)
      speed = sign(hinput) * math.max(along - braking, math.min(cap, along + drive))
    end
  end
  return math.max(-tuning.max_speed, math.min(speed, tuning.max_speed))
end

local function jump(player)
  local tuning = player.tuning
  -- Half a tick of gravity puts every tick on a parabola as high as the jump.
  player.yspeed = tuning.jump_gravity / 2 - math.sqrt(2 * tuning.jump_gravity * tuning.jump_height)
  if tuning.jump_gravity > 2 * tuning.jump_height then player.yspeed = -tuning.jump_height end
  if player.coyote_left == 0 then player.air_jumps_used = player.air_jumps_used + 1 end
  player.buffer_left = 0
  player.coyote_left = 0
end

local function fall(player, jumping)
  local tuning = player.tuning
  local rising = player.yspeed < 0
  local weight = tuning.jump_fall
  if rising then weight = tuning.jump_variable and not jumping and tuning.jump_cut or 1 end
  player.yspeed = math.min(player.yspeed + tuning.jump_gravity * weight, tuning.jump_max_fall)
  if rising and player.yspeed >= 0 then
    -- The true peak is between ticks. Making that up gets a jump onto a ledge as high.
    local peak = math.max(math.sqrt(2 * tuning.jump_height / tuning.jump_gravity), 1)
    local early = peak - math.floor(peak + 0.5)
    player.lift = tuning.jump_gravity / 2 * early * early + 0.000001
  end
  if player.buffer_left > 0 then player.buffer_left = player.buffer_left - 1 end
  if player.coyote_left > 0 then player.coyote_left = player.coyote_left - 1 end
end

-- One tick, with hinput from -1 to 1 and whether jump is held. Returns whether a jump began.
function movement.step_player(player, hinput, jumping)
  local tuning = player.tuning
  player.xspeed = next_speed(player, player.xspeed, hinput)
  if jumping and not player.jump_held then player.buffer_left = tuning.jump_buffer + 1 end
  if not player.airborne then
    player.coyote_left = tuning.jump_coyote + 1
    player.air_jumps_used = 0
  end
  local may_jump = player.coyote_left > 0 or player.air_jumps_used < tuning.jump_air_jumps
  local jumps = may_jump and player.buffer_left > 0
  player.lift = 0
  if jumps then
    jump(player)
  else
    fall(player, jumping)
  end
  player.jump_held = jumping
  player.airborne = true -- until ground is found
  movement.place(player, player.x, player.y)
  player.x = player.x + player.xspeed
  player.y = player.y + player.yspeed
  return jumps
end

-- These stop the feet, after a step that ends on or in the ground, in a wall or in a ceiling.
function movement.land(player, stop_y)
  player.y = stop_y
  player.yspeed = 0
  player.airborne = false
end

function movement.hit_wall(player, stop_x)
  player.x = stop_x
  player.xspeed = 0
end

function movement.hit_ceiling(player, stop_y)
  player.y = stop_y
  player.yspeed = 0
end

-- Whether the body would overlap a box's columns, or its rows, with the feet there.
local function in_columns(player, box, feet_x)
  local tuning = player.tuning
  return feet_x > box.x - tuning.width / 2 and feet_x < box.x + box.w + tuning.width / 2
end

local function in_rows(player, box, feet_y)
  local tuning = player.tuning
  return feet_y > box.y and feet_y < box.y + box.h + tuning.height
end

local function fits(player, solids, feet_x, feet_y)
  for _, box in ipairs(solids) do
    if in_columns(player, box, feet_x) and in_rows(player, box, feet_y) then return false end
  end
  return true
end

local function mount_ledge(player, solids)
  for _, box in ipairs(solids) do
    local rise = player.last_y - box.y
    if rise > 0 and rise <= player.lift and in_columns(player, box, player.x) then
      if fits(player, solids, player.x, box.y) then
        player.last_y = box.y
        player.y = box.y + player.yspeed
      end
    end
  end
end

-- Call after each step. Stops its move, along x and then y, against the first of the solids.
function movement.collide(player, solids)
  local tuning = player.tuning
  if player.lift > 0 then mount_ledge(player, solids) end
  for _, box in ipairs(solids) do
    if in_rows(player, box, player.last_y) then
      local left = box.x - tuning.width / 2
      local right = box.x + box.w + tuning.width / 2
      if player.last_x <= left and player.x > left then movement.hit_wall(player, left) end
      if player.last_x >= right and player.x < right then movement.hit_wall(player, right) end
    end
  end
  for _, box in ipairs(solids) do
    if in_columns(player, box, player.x) then
      local below = box.y + box.h + tuning.height
      if player.last_y <= box.y and player.y >= box.y then movement.land(player, box.y) end
      if player.last_y >= below and player.y < below then movement.hit_ceiling(player, below) end
    end
  end
end

-- The console keeps speeds in 65536ths, sines in 256ths, and the rest in whole numbers.
local function rounded(enemy, value, parts)
  local tuning = enemy.tuning
  return tuning.enemy_math == "nes" and math.floor(value * parts + 0.5) / parts or value
end

local function floored(enemy, value)
  local tuning = enemy.tuning
  return tuning.enemy_math == "nes" and math.floor(value) or value
end

-- What a distance from the centre line takes from the speed in each tick.
local function pull(enemy, distance, divisor)
  if divisor == 0 then return 0 end
  return rounded(enemy, floored(enemy, distance) / 256 / divisor, 65536)
end

local function aim(enemy, degrees)
  local angle = sign(degrees) * rounded(enemy, math.abs(degrees), 1) * math.pi / 180
  enemy.direction = degrees
  enemy.cosine = rounded(enemy, math.cos(angle), 256)
  enemy.sine = rounded(enemy, math.sin(angle), 256)
end

local function offset_x(enemy)
  return floored(enemy, enemy.xpos * enemy.cosine + enemy.ypos * enemy.sine)
end

local function offset_y(enemy)
  return floored(enemy, enemy.ypos * enemy.cosine - enemy.xpos * enemy.sine)
end

local function start(enemy, at_x, at_y, degrees)
  local tuning = enemy.tuning
  enemy.x = at_x
  enemy.y = at_y
  enemy.birth_x = at_x
  enemy.birth_y = at_y
  enemy.start_x = at_x
  enemy.start_y = at_y
  enemy.hspeed = rounded(enemy, tuning.enemy_hspeed, 65536)
  enemy.vspeed = rounded(enemy, tuning.enemy_vspeed, 65536)
  aim(enemy, degrees)
end

local function act(enemy)
  local tuning = enemy.tuning
  if tuning.enemy_action == "turn" then
    -- Shifting the start holds the position.
    aim(enemy, math.fmod(enemy.direction + tuning.enemy_turn, 360))
    enemy.start_x = enemy.x - offset_x(enemy)
    enemy.start_y = enemy.y - offset_y(enemy)
  else
    -- Giving back the last pull retraces the path exactly.
    enemy.hspeed = -(enemy.hspeed + pull(enemy, enemy.xpos, tuning.enemy_loop))
    enemy.vspeed = -(enemy.vspeed + pull(enemy, enemy.ypos, tuning.enemy_amplitude))
  end
end

local function mirrored_x(enemy)
  return 2 * enemy.birth_x - enemy.x
end

local function mirrored_y(enemy)
  local tuning = enemy.tuning
  return tuning.enemy_mirror == "point" and 2 * enemy.birth_y - enemy.y or enemy.y
end

-- One tick, which moves x and y. Returns false once its life is over.
function movement.step_enemy(enemy)
  local tuning = enemy.tuning
  enemy.xpos = enemy.xpos + enemy.hspeed
  enemy.ypos = enemy.ypos + enemy.vspeed
  enemy.hspeed = enemy.hspeed - pull(enemy, enemy.xpos, tuning.enemy_loop)
  enemy.vspeed = enemy.vspeed - pull(enemy, enemy.ypos, tuning.enemy_amplitude)
  enemy.x = enemy.start_x + offset_x(enemy)
  enemy.y = enemy.start_y + offset_y(enemy)
  enemy.age = enemy.age + 1
  if tuning.enemy_timer > 0 and enemy.age % tuning.enemy_timer == 0 then act(enemy) end
  if enemy.is_twin then
    enemy.x = mirrored_x(enemy)
    enemy.y = mirrored_y(enemy)
  end
  return enemy.age < tuning.enemy_life
end

-- Flickering twins take turns to be drawn, though both hurt.
function movement.is_shown(enemy)
  local tuning = enemy.tuning
  if enemy.is_over then return false end
  if tuning.enemy_mirror == "off" or not tuning.enemy_flicker then return true end
  return enemy.age % 2 == (enemy.is_twin and 1 or 0)
end

-- Where the twin of a lone enemy is. A spawner sends twins by itself.
function movement.twin(enemy)
  return mirrored_x(enemy), mirrored_y(enemy)
end

function movement.new_enemy(x, y, direction, tuning)
  local enemy = {
    tuning = tuning or movement.tuning,
    x = 0,
    y = 0,
    birth_x = 0, -- a twin is mirrored about this
    birth_y = 0,
    start_x = 0, -- a timed turn shifts this
    start_y = 0,
    direction = 0,
    cosine = 1,
    sine = 0,
    xpos = 0, -- along the direction
    ypos = 0, -- across it
    hspeed = 0,
    vspeed = 0,
    age = 0,
    is_twin = false,
    is_over = false, -- set this to have a spawner drop it
  }
  start(enemy, x, y, direction or enemy.tuning.enemy_direction)
  return enemy
end

function movement.new_spawner(x, y, tuning)
  local spawner = {
    tuning = tuning or movement.tuning,
    enemies = {},
    x = 0,
    y = 0,
    target_x = 0, -- what the aimed and castle formations go for
    target_y = 0,
    facing = 1,
    view_left = 0, -- castle comes from the edge of the view, and a swarm fills it
    view_top = 0,
    view_right = 640,
    view_bottom = 360,
    waited = 0,
    due = 1, -- a volley leaves when this reaches 1
    spun = 0,
  }
  spawner.x, spawner.y = x, y
  movement.watch(spawner, x, y, 0)
  return spawner
end

-- Tells it where the middle of the player is, and which way that is going.
function movement.watch(spawner, at_x, at_y, xspeed)
  spawner.target_x = at_x
  spawner.target_y = at_y
  if xspeed ~= 0 then spawner.facing = sign(xspeed) end
end

-- Tells it what the camera sees.
function movement.set_view(spawner, left, top, right, bottom)
  spawner.view_left = left
  spawner.view_top = top
  spawner.view_right = right
  spawner.view_bottom = bottom
end

local function launch(spawner, at_x, at_y, degrees)
  local tuning = spawner.tuning
  table.insert(spawner.enemies, movement.new_enemy(at_x, at_y, degrees, tuning))
  if tuning.enemy_mirror ~= "off" then
    local twin = movement.new_enemy(at_x, at_y, degrees, tuning)
    twin.is_twin = true
    table.insert(spawner.enemies, twin)
  end
end

-- Makes up the swarm's number, anywhere but the rim of the view.
local function send_swarm(spawner, degrees)
  local tuning = spawner.tuning
  local rim = 40
  local width = spawner.view_right - spawner.view_left - 2 * rim
  local height = spawner.view_bottom - spawner.view_top - 2 * rim
  local wanted = tuning.spawn_count * (tuning.enemy_mirror == "off" and 1 or 2)
  while #spawner.enemies < wanted do
    local at_x = spawner.view_left + rim + math.random() * width
    local at_y = spawner.view_top + rim + math.random() * height
    launch(spawner, at_x, at_y, degrees + math.random() * 360)
  end
end

-- How far from the volley's direction one head of a ring or a fan flies.
local function turn_of(spawner, index, heads)
  local tuning = spawner.tuning
  if tuning.spawn_formation == "fan" then return tuning.spawn_spread * ((index + 0.5) / heads - 0.5) end
  return 360 * index / heads
end

local function send_around(spawner, degrees, heads)
  for index = 0, heads - 1 do
    launch(spawner, spawner.x, spawner.y, degrees + turn_of(spawner, index, heads))
  end
end

local function send_volley(spawner, degrees)
  local tuning = spawner.tuning
  if tuning.spawn_formation == "eight" then
    send_around(spawner, degrees, 8)
  elseif tuning.spawn_formation == "ring" or tuning.spawn_formation == "fan" then
    send_around(spawner, degrees, tuning.spawn_count)
  elseif tuning.spawn_formation == "aimed" then
    local angle = math.atan2(spawner.y - spawner.target_y, spawner.target_x - spawner.x)
    launch(spawner, spawner.x, spawner.y, degrees + angle * 180 / math.pi)
  elseif tuning.spawn_formation == "castle" then
    local beyond = 14 -- the edge that the player faces
    if spawner.facing > 0 then
      launch(spawner, spawner.view_right + beyond, spawner.target_y, degrees + 180)
    else
      launch(spawner, spawner.view_left - beyond, spawner.target_y, degrees)
    end
  elseif tuning.spawn_formation == "swarm" then
    send_swarm(spawner, degrees)
  else
    launch(spawner, spawner.x, spawner.y, degrees)
  end
end

local function send_when_due(spawner)
  local tuning = spawner.tuning
  if spawner.waited < tuning.spawn_delay then
    spawner.waited = spawner.waited + 1
    return
  end
  spawner.due = spawner.due + tuning.spawn_rate / 60
  if tuning.spawn_rate > 0 and spawner.due >= 1 then
    spawner.due = spawner.due - 1
    send_volley(spawner, tuning.enemy_direction + spawner.spun)
    spawner.spun = math.fmod(spawner.spun + tuning.spawn_spin, 360)
  end
end

-- A swarm replaces those that are further out of view than they can swing back from.
local function has_lost(spawner, at_x, at_y)
  local tuning = spawner.tuning
  if tuning.spawn_formation ~= "swarm" then return false end
  if tuning.enemy_loop > 0 or tuning.enemy_timer > 0 then return false end
  local swing = math.abs(tuning.enemy_vspeed) * math.sqrt(256 * tuning.enemy_amplitude)
  local margin = 2 * swing + 24 -- and enough to hide a sprite
  if at_x < spawner.view_left - margin or at_x > spawner.view_right + margin then
    return true
  end
  return at_y < spawner.view_top - margin or at_y > spawner.view_bottom + margin
end

-- One tick: sends any volley that is due, and moves every enemy.
-- One that is over leaves the list in the next tick.
function movement.step_spawner(spawner)
  for index = #spawner.enemies, 1, -1 do
    local sent = spawner.enemies[index]
    if sent.is_over then table.remove(spawner.enemies, index) end
  end
  send_when_due(spawner)
  for _, enemy in ipairs(spawner.enemies) do
    if not movement.step_enemy(enemy) or has_lost(spawner, enemy.x, enemy.y) then
      enemy.is_over = true
    end
  end
end

return movement
-- sinerun seal d930e188: once edited, this file is never replaced.
