core_sources += files(
  'arena.c',
  'bot.c',
  'platforms.c',
  'wave.c',
)
