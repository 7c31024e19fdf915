# The launcher's build is waited for, and then runs as it is: each flag here shortens that wait.
include(CheckLinkerFlag)

# It has nobody to warn, and the build of the tests has checked its format strings.
set(KATA_COMMON_FLAGS -w -DFMT_CONSTEVAL=)
set(KATA_OPTIMISED -O1)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
  list(APPEND KATA_COMMON_FLAGS -ffold-simple-inlines) # No function is made of std::move.
endif()

check_linker_flag(CXX -fuse-ld=mold KATA_MOLD_WORKS)
if(KATA_MOLD_WORKS)
  add_link_options(-fuse-ld=mold)
endif()

set(CMAKE_CXX_ARCHIVE_FINISH "") # On Linux, ar has written the index already.
