sdl_sources += files(
  'audio.c',
  'clipboard.c',
  'display_loss.c',
  'mappings.c',
  'music.c',
  'pad_device.c',
  'pads.c',
  'probe.c',
  'synth.c',
  'system.c',
  'window.c',
  'wizard.c',
)
