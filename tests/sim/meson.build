unit_tests += files(
  'test_body.c',
  'test_body_properties.c',
  'test_bot.c',
  'test_emitters.c',
  'test_replay.c',
  'test_replay_levels.c',
  'test_slopes.c',
  'test_stage.c',
  'test_timeline.c',
  'test_timeline_levels.c',
  'test_waves.c',
  'test_world.c',
)
slow_tests += files('test_bot_seeds.c')
