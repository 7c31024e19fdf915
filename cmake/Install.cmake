# bin/kata, libexec/kata/ and share/kata/. The programs find each other by these relative paths
# (src/base/system/locations.hpp), so GNUInstallDirs does not apply.
include(CMakePackageConfigHelpers)

set(runnable OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
foreach(name IN LISTS KATA_SHIPPED)
  if(name STREQUAL "kata")
    install(PROGRAMS ${name} DESTINATION share/kata)
  elseif(name STREQUAL "tools")
    install(DIRECTORY ${name} DESTINATION share/kata PATTERN __pycache__ EXCLUDE
            PATTERN * PERMISSIONS ${runnable})
  elseif(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/${name}")
    install(DIRECTORY ${name} DESTINATION share/kata
            REGEX "/(build|node_modules|__pycache__|\\.[a-z_]*cache)$" EXCLUDE)
  else()
    install(FILES ${name} DESTINATION share/kata OPTIONAL)
  endif()
endforeach()
# Whatever else is in a kata's folder is a learner's.
install(DIRECTORY katas DESTINATION share/kata FILES_MATCHING
        REGEX "/(README\\.md|pattern\\.md|kata\\.toml|stub\\.cpp|reference[^/]*\\.cpp)$")

write_basic_package_version_file(NQueensKataConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/NQueensKataConfig.cmake "${PROJECT_BINARY_DIR}/NQueensKataConfigVersion.cmake"
        DESTINATION share/cmake/NQueensKata)
install(FILES LICENSE DESTINATION share/doc/nqueens-kata RENAME copyright OPTIONAL)

if(NOT KATA_BUILD_COMMAND)
  install(CODE [[message(NOTICE "Only the CMake package is installed. For the kata command too, "
                                "configure with --preset release.")]])
  return()
endif()

install(TARGETS kata DESTINATION bin)
install(TARGETS kata-judge kata-judge-more kata-repair DESTINATION libexec/kata)
if(KATA_BUILD_CLASS_TOOLS)
  install(TARGETS kata-class kata-confine DESTINATION libexec/kata)
endif()
install(FILES "${PROJECT_BINARY_DIR}/completion/kata" DESTINATION share/bash-completion/completions)
include(cmake/Package.cmake)
