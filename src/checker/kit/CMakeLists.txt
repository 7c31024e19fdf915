kata_add_module(
  SOURCES compiler.cpp kit.cpp
  USES kata_entry_points kata_harness)
list(JOIN KATA_SANITIZER_FLAGS " " sanitizer_flags)
target_compile_definitions(kata_kit PUBLIC KATA_SANITIZER_FLAGS="${sanitizer_flags}")
target_compile_definitions(kata_kit PRIVATE KATA_RAPIDCHECK_HEADERS="${KATA_RAPIDCHECK_HEADERS}"
                                            KATA_RAPIDCHECK_LIBRARY="$<TARGET_FILE:rapidcheck>")

# Here and not with the other programs, because Ninja begins with what is declared first.
add_executable(kata-kit EXCLUDE_FROM_ALL ../../programs/kata_kit.cpp)
kata_configure_target(kata-kit)
kata_use_common_headers(kata-kit)
set_target_properties(kata-kit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/kata")
target_link_libraries(kata-kit PRIVATE kata_kit)
add_custom_target(kit COMMAND kata-kit)
