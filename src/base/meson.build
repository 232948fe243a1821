core_sources += files(
  'error.c',
  'file.c',
  'ini.c',
  'memory.c',
  'message.c',
  'number.c',
  'os_common.c',
  is_windows ? 'os_windows.c' : 'os_posix.c',
  'text.c',
  'utf8.c',
  'watch.c',
)
