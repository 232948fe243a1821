cmocka = dependency('cmocka', required: false)
if not cmocka.found()
  subdir_done()
endif

test_args = [
  '-DTEST_ASSETS="@0@/"'.format(meson.project_build_root() / 'assets'),
  '-DTEST_DATA="@0@/"'.format(meson.current_source_dir() / 'data'),
]
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    files('support/check.c', 'support/rig.c'),
    c_args: test_args,
    dependencies: [app_dep, cmocka],
    build_by_default: false,
  ),
  compile_args: test_args,
  include_directories: '.',
  dependencies: [app_dep, cmocka],
)

foreach name : [
  'test_bot',
  'test_enemy',
  'test_number',
  'test_pacer',
  'test_player',
  'test_preset',
  'test_saving',
  'test_solver',
  'test_stick',
  'test_swarm',
  'test_synth',
  'test_timeline',
  'test_tuning',
  'test_world',
]
  program = executable(name, name + '.c', dependencies: support_dep, build_by_default: false)
  test(name, program, suite: 'unit', timeout: 900)
endforeach
