kata_add_module(
  setup
  SOURCES completion.cpp doctor.cpp handout.cpp init.cpp last_hint.cpp tree.cpp
  USES kata_compile kata_practice kata_sandbox nqueens::reference tomlplusplus::tomlplusplus)
list(JOIN KATA_SHIPPED " " shipped)
set_source_files_properties(tree.cpp PROPERTIES COMPILE_DEFINITIONS KATA_SHIPPED="${shipped}")
list(JOIN KATA_SANITIZER_FLAGS " " sanitizer_flags)
set_source_files_properties(doctor.cpp PROPERTIES COMPILE_DEFINITIONS
                                                  KATA_SANITIZER_FLAGS="${sanitizer_flags}")
