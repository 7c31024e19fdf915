# find_package(NQueensKata) gives the same targets as FetchContent, from the installed sources.
# They are compiled in your build, so they match your compiler, flags, GoogleTest and RapidCheck.
if(NOT TARGET nqueens::main)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/../../kata" "${CMAKE_BINARY_DIR}/_deps/nqueenskata-build")
endif()
