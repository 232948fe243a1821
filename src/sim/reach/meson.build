core_sources += files(
  'cells.c',
  'ledges.c',
  'plan.c',
  'range.c',
  'reach.c',
  'side_view.c',
  'top_view.c',
  'tree.c',
)
