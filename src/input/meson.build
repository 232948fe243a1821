sdl_sources += files(
  'actions.c',
  'bindings.c',
  'controls.c',
  'devices.c',
)
