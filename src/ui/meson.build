sdl_sources += files(
  'actors.c',
  'art.c',
  'canvas.c',
  'crowd.c',
  'effects.c',
  'fonts.c',
  'plots.c',
  'poses.c',
  'ui.c',
)
