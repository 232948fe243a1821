core_sources += files(
  'body.c',
  'emitter.c',
  'enemies.c',
  'foresight.c',
  'formation.c',
  'input.c',
  'level.c',
  'match.c',
  'polygon.c',
  'replay.c',
  'stage.c',
  'timeline.c',
  'world.c',
)
subdir('arena')
subdir('castle')
subdir('reach')
