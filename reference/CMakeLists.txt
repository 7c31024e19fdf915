add_library(nqueens_reference STATIC attack.cpp board.cpp counts.cpp oracle.cpp search_tree.cpp
                                     symmetry.cpp)
add_library(nqueens::reference ALIAS nqueens_reference)
kata_configure_target(nqueens_reference)
target_include_directories(nqueens_reference
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
# The oracle runs in every check, whatever the build type.
target_compile_options(nqueens_reference PRIVATE -O2)

kata_add_unit_tests(reference nqueens_reference reference_test.cpp)
