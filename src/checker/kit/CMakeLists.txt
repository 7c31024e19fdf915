kata_add_module(
  SOURCES compiler.cpp kit.cpp
  USES kata_entry_points kata_harness)
list(JOIN KATA_SANITIZER_FLAGS " " sanitizer_flags)
target_compile_definitions(kata_kit PUBLIC KATA_SANITIZER_FLAGS="${sanitizer_flags}")
target_compile_definitions(kata_kit PRIVATE KATA_RAPIDCHECK_HEADERS="${KATA_RAPIDCHECK_HEADERS}"
                                            KATA_RAPIDCHECK_LIBRARY="$<TARGET_FILE:rapidcheck>")

# Here and not with the programs, because Ninja prefers what is declared first.
add_custom_target(kit COMMAND kata-kit)
