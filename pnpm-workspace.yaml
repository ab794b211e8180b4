packages:
  - packages/*
  - apps/*
  - bench

engineStrict: true
shellEmulator: true
updateNotifier: false
# A git install lets npm fill node_modules first; pnpm replaces it without asking.
confirmModulesPurge: false

overrides:
  # The plugin runs in Rolldown here.
  rollup-plugin-license>rollup: "-"
  # Later ones need Node 22.
  knip>strip-json-comments: 5.0.3
