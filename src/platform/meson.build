sdl_sources += files(
  'audio.c',
  'mappings.c',
  'pads.c',
  'synth.c',
  'system.c',
  'window.c',
  'wizard.c',
)
