add_executable(kata-confine identity.cpp landlock.cpp main.cpp system_calls.cpp)
kata_configure_target(kata-confine)
set_target_properties(kata-confine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${KATA_LIBEXEC_DIR}")
target_link_libraries(kata-confine PRIVATE kata_support class::seccomp)
target_precompile_headers(kata-confine REUSE_FROM kata_support)

kata_add_module(sandbox SOURCES confinement.cpp)
