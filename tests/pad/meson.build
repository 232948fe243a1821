unit_tests += files('test_calibration.c')

simulator_dep = declare_dependency(
  link_with: static_library(
    'simulator',
    files('script.c', 'sim_pad.c', 'sim_rig.c', 'sim_user.c'),
    dependencies: support_dep,
    build_by_default: false,
  ),
  dependencies: support_dep,
)

foreach name : ['advice', 'asking', 'checkup', 'mixed', 'report', 'scripted', 'sound_pads', 'terminal', 'tester', 'worn_pads']
  program = executable(
    'test_' + name,
    'test_' + name + '.c',
    dependencies: simulator_dep,
    build_by_default: false,
  )
  # The trials are quick on a few pads, and in the slow suite on all.
  if name != 'sound_pads'
    test('test_' + name, program, suite: 'unit', timeout: 1800, env: {'PAD_TRIALS': name == 'advice' ? '100' : '8'})
  endif
  if name in ['advice', 'scripted', 'sound_pads', 'worn_pads']
    test('test_' + name + '_in_full', program, suite: 'slow', timeout: 1800)
  endif
endforeach

executable('pad_pictures', 'pad_pictures.c', dependencies: simulator_dep, build_by_default: false)
