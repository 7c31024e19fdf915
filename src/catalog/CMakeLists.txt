kata_add_module(
  catalog
  SOURCES manifest.cpp workspace.cpp
  USES tomlplusplus::tomlplusplus)
