has_clones = cc.links(
  '''
  __attribute__((target_clones("avx2", "default"))) static int next(int x) { return x + 1; }
  int main(int argc, char **argv) { return next(argc) + !argv; }
  ''',
  name: 'target_clones',
)

libsinerun = static_library(
  'sinerun',
  files('enemy.c', 'params.c', 'player.c', 'stick.c', 'swarm.c', 'trig.c'),
  c_args: has_clones ? ['-DSR_HAVE_TARGET_CLONES'] : [],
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
