kata_add_module(
  SOURCES command.cpp running_check.cpp save_watcher.cpp screen.cpp
  USES kata_help kata_run)
