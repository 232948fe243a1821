sdl_sources += files(
  'actors.c',
  'camera.c',
  'effects.c',
  'feedback.c',
  'heads.c',
  'level_view.c',
  'plots.c',
)
subdir('art')
