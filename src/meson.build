# The core is given no SDL dependency, so it cannot come to include SDL by accident.
core_sources = []
subdir('base')
subdir('sim')
subdir('formats')
subdir('level')
subdir('tuning')
subdir('export')
subdir('pad')
core_needs = [sinerun_dep, dependency('inih'), dependency('expat'), dependency('zlib'), dependency('json-c', include_type: 'system')]
core_dep = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    include_directories: private_include,
    dependencies: core_needs,
  ),
  include_directories: private_include,
  dependencies: core_needs,
)

if get_option('core_only')
  subdir_done()
endif

# The program finds its assets by a relative path, so that an installed prefix can be moved.
assets_from_bindir = []
foreach part : get_option('bindir').split('/')
  assets_from_bindir += '..'
endforeach
config = configuration_data()
config.set_quoted('SINERUN_VERSION', meson.project_version())
config.set_quoted('SINERUN_ASSETS_FROM_BINDIR', '/'.join(assets_from_bindir + data_dir))
configure_file(output: 'config.h', configuration: config)

sdl_sources = []
subdir('platform')
subdir('input')
subdir('gfx')
subdir('view')
subdir('screens')
subdir('app')
subdir('cli')
app_needs = [
  core_dep,
  dependency('sdl2', version: '>=2.24', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system'),
  dependency('SDL2_image', version: '>=2.6', include_type: 'system'),
]
app_dep = declare_dependency(
  link_with: static_library('app', sdl_sources, dependencies: app_needs),
  dependencies: app_needs + program_needs,
)
