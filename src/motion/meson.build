libsinerun = static_library(
  'sinerun',
  files('enemy.c', 'flock.c', 'params.c', 'player.c', 'slide.c', 'stick.c', 'swarm.c', 'trace.c', 'trig.c'),
  include_directories: [public_include, private_include],
  dependencies: libm,
  install: not meson.is_subproject(),
)

sinerun_dep = declare_dependency(
  link_with: libsinerun,
  include_directories: public_include,
  dependencies: libm,
)
meson.override_dependency('sinerun', sinerun_dep)

if not meson.is_subproject()
  install_subdir('../../include/sinerun', install_dir: get_option('includedir'))
  import('pkgconfig').generate(
    libsinerun,
    description: 'Sine-shaped player movement and sinusoid enemies',
  )
endif
