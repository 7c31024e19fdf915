# `cpack` makes a .deb and a .tar.gz of what Install.cmake installs.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME nqueens-kata)
set(CPACK_PACKAGE_CONTACT "The N-Queens Kata contributors")
set(CPACK_PACKAGE_FILE_NAME nqueens-kata-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Katas with lessons, a checker, replays and class grading.")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# dpkg-shlibdeps adds the libraries. A check runs the compiler, readelf and addr2line, and the kata
# `properties` is compiled with RapidCheck.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:11), binutils, librapidcheck-dev")
# For replay and debug, and for plain CMake in a workspace.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gdb, cmake (>= 3.22), make, libgtest-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, xlsx2csv")
include(CPack)
