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
    files('castle/bot.c', 'castle/plan.c', 'castle/routes.c', 'fuzz/parsers.c', 'support/check.c', 'support/rig.c'),
    c_args: test_args,
    include_directories: '.',
    dependencies: [app_dep, cmocka],
    build_by_default: false,
  ),
  compile_args: test_args,
  include_directories: '.',
  dependencies: [app_dep, cmocka],
)

unit_tests = []
slow_tests = []
foreach folder : ['motion', 'base', 'sim', 'formats', 'levels', 'castle', 'tuning', 'export', 'pad', 'platform', 'gfx', 'art', 'app']
  subdir(folder)
endforeach

foreach source : unit_tests + slow_tests
  name = fs.stem(source)
  program = executable(
    name,
    source,
    dependencies: support_dep,
    build_by_default: false,
  )
  test(name, program, suite: source in slow_tests ? 'slow' : 'unit', timeout: 1800)
endforeach

tools = {}
foreach tool : ['film', 'lab_pictures', 'pictures', 'record', 'reference']
  source = 'tools' / tool + '.c'
  tools += {tool: executable(tool, source, dependencies: support_dep, build_by_default: false)}
endforeach

all_tools = []
foreach name, tool : tools
  all_tools += tool
endforeach
alias_target('tools', all_tools)

# The slow ones build the whole project again, or start other programs. Only .ci/run has them.
scripts = {
  'e2e': ['commands', 'docs', 'layers', 'outputs', 'posix', 'window'],
  'slow': ['windows', 'arm', 'compilers', 'desktop', 'desktop_modern', 'exports', 'install', 'scenes'],
}
foreach suite, names : is_windows ? {} : scripts
  foreach name : names
    test(
      name,
      find_program('e2e' / name + '.sh'),
      args: meson.project_build_root(),
      depends: [game, tools['reference']],
      suite: suite,
      priority: name == 'windows' ? 1 : 0, # the longest starts first
      timeout: 1800,
    )
  endforeach
endforeach

foreach name : is_windows ? [] : ['lab', 'level', 'reach', 'screens']
  source = 'bench' / name + '.c'
  program = executable('bench_' + name, source, dependencies: support_dep, build_by_default: false)
  benchmark(name, program, timeout: 1800, verbose: true)
endforeach

foreach parser : get_option('fuzzers') ? ['map', 'preset', 'replay', 'script', 'waves'] : []
  executable(
    'fuzz_' + parser,
    files('fuzz/main.c', 'fuzz/parsers.c'),
    c_args: '-DFUZZ=fuzz_' + parser,
    link_args: '-fsanitize=fuzzer',
    dependencies: core_dep,
  )
endforeach
