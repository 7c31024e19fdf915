find_package(benchmark CONFIG REQUIRED)

# kata_add_benchmark(NAME LIBRARY SOURCE...) adds NAME_benchmark. All sides of a comparison get -O2.
function(kata_add_benchmark name library)
  add_executable(${name}_benchmark ${ARGN})
  kata_configure_target(${name}_benchmark)
  set_target_properties(${name}_benchmark PROPERTIES UNITY_BUILD OFF) # References define the same names.
  target_compile_options(${name}_benchmark PRIVATE -O2)
  target_link_libraries(${name}_benchmark PRIVATE ${library} benchmark::benchmark)
endfunction()

set(katas "${PROJECT_SOURCE_DIR}/katas")

kata_add_benchmark(counter nqueens::counter counter_benchmark.cpp "${katas}/05-count/reference.cpp")
target_include_directories(counter_benchmark PRIVATE "${PROJECT_SOURCE_DIR}/reference/counter")

kata_add_benchmark(references nqueens::reference references_benchmark.cpp tutorial_style.cpp)
foreach(folder 01-scan 02-sets 03-bitmask 04-mirror)
  string(REGEX REPLACE "^[0-9]+-" "" kata ${folder})
  target_sources(references_benchmark PRIVATE "${katas}/${folder}/reference.cpp")
  set_source_files_properties("${katas}/${folder}/reference.cpp"
                              PROPERTIES COMPILE_DEFINITIONS solveNQueens=reference_${kata})
endforeach()
