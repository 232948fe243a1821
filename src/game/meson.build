core_sources += files(
  'arena.c',
  'bot.c',
  'formation.c',
  'input.c',
  'pacer.c',
  'replay.c',
  'run.c',
  'timeline.c',
  'wave.c',
  'world.c',
)
