add_library(nqueens_reference STATIC attack.cpp board.cpp counts.cpp picture.cpp symmetry.cpp)
add_library(nqueens::reference ALIAS nqueens_reference)
kata_configure_target(nqueens_reference)
target_include_directories(nqueens_reference
                           PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
# The oracle runs in every check, whatever the build type.
target_compile_options(nqueens_reference PRIVATE ${KATA_OPTIMISED})

if(KATA_IS_HANDOUT)
  target_sources(nqueens_reference PRIVATE stored_nodes.cpp stored_tree.cpp)
else()
  target_sources(nqueens_reference PRIVATE oracle.cpp search_tree.cpp)
  add_subdirectory(counter)
endif()

kata_add_unit_tests(reference nqueens_reference reference_test.cpp)
