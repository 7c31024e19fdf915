# The build tree has the shape of an installation (bin, libexec/kata, share/kata), so the
# programs find each other and their data in the same way in both.
set(KATA_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(KATA_LIBEXEC_DIR "${PROJECT_BINARY_DIR}/libexec/kata")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/share/kata" SYMBOLIC)

# kata_add_module(NAME SOURCES ... [USES ...] [TESTS ...]) makes the folder the library kata_NAME.
function(kata_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES;TESTS")
  add_library(kata_${name} STATIC ${module_SOURCES})
  kata_configure_target(kata_${name})
  target_link_libraries(kata_${name} PUBLIC kata_support ${module_USES})
  target_precompile_headers(kata_${name} REUSE_FROM kata_support)
  if(module_TESTS)
    kata_add_unit_tests(${name} kata_${name} ${module_TESTS})
  endif()
endfunction()

add_subdirectory(support)
add_subdirectory(catalog)
add_subdirectory(report)
add_subdirectory(judge)
add_subdirectory(progress)
add_subdirectory(practice)
add_subdirectory(solve)
add_subdirectory(cli)
