sdl_sources += files(
  'app.c',
  'commands.c',
  'drops.c',
  'events.c',
  'exporting.c',
  'loop.c',
  'outputs.c',
  'picture.c',
  'screens.c',
)
subdir('overlays')
