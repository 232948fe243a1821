project(
  'sinerun',
  'c',
  version: '1.3.0',
  license: 'MIT',
  meson_version: '>=0.63',
  default_options: [
    'c_std=c17',
    'buildtype=release',
    'warning_level=2',
    'pkgconfig.relocatable=true',
  ],
)

cc = meson.get_compiler('c')
fs = import('fs')
is_windows = host_machine.system() == 'windows'
libm = cc.find_library('m', required: false)

# Fusing a multiply and an add would change state hashes. The other two change no result; they let
# floor and sqrt be single instructions.
add_project_arguments('-ffp-contract=off', '-fno-trapping-math', '-fno-math-errno', language: 'c')
# GCC 12 fuses them regardless when it packs an x and a y into one vector.
add_project_arguments(cc.get_supported_arguments('-fno-tree-slp-vectorize'), language: 'c')
# Distributions build at -O2, where GCC would leave the swarm's and the blitter's loops scalar.
add_project_arguments(cc.get_supported_arguments('-fvect-cost-model=dynamic'), language: 'c')
if get_option('werror')
  add_project_arguments(
    cc.get_supported_arguments(
      '-Wpedantic',
      '-Wshadow',
      '-Wconversion',
      '-Wdouble-promotion',
      '-Wformat=2',
      '-Wmissing-prototypes',
      '-Wstrict-prototypes',
      '-Wundef',
      '-Wvla',
    ),
    language: 'c',
  )
endif

if is_windows # main() is the program's own
  add_project_arguments('-DSDL_MAIN_HANDLED', language: 'c')
elif host_machine.system() == 'darwin' # or a file that asks for POSIX loses all else
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif

# A build for one processor with wide vectors needs no choice.
picks_vectors = cc.links(
  '''
  #ifdef __AVX2__
  #error
  #endif
  __attribute__((target("avx512f"))) static int wide(int x) { return x + 1; }
  int main(int argc, char **argv) { return __builtin_cpu_supports("avx2") ? wide(argc) : !argv; }
  ''',
  name: 'a choice of vector widths',
)
# On Windows GCC does not align the stack for the vectors that it spills.
unaligned_moves = is_windows ? ['-Wa,-muse-unaligned-vector-move'] : []
if picks_vectors and cc.has_multi_arguments(unaligned_moves)
  add_project_arguments('-DSR_PICKS_VECTORS', unaligned_moves, language: 'c')
endif

public_include = include_directories('include')
private_include = include_directories('src')
subdir('src/motion')

# As a subproject this is only the library, which needs nothing but libm.
if not get_option('game').disable_auto_if(meson.is_subproject()).allowed()
  subdir_done()
endif

data_dir = get_option('datadir') / 'sinerun'
program_needs = []
if is_windows
  subdir('packaging/windows')
endif
subdir('src')
if get_option('core_only')
  executable('verify', 'tests/tools/verify.c', dependencies: core_dep)
  subdir_done()
endif
subdir('assets')
main_source = files('src/cli/main.c')
game = executable('sinerun', main_source, dependencies: app_dep, win_subsystem: 'windows', install: true)
subdir('packaging')
subdir('tests')
