# Sets KATA_SANITIZERS_WORK if a sanitized program builds, starts and ends here.
option(KATA_SANITIZE "Build solutions with ASan and UBSan, where they work" ON)
set(KATA_SANITIZER_PROBE_SECONDS 20 CACHE STRING "How long an empty sanitized program may take")
mark_as_advanced(KATA_SANITIZER_PROBE_SECONDS)

# With 32 bits of address randomisation, Linux loads one position-independent program in four where
# an older ASan keeps its heap, and it crashes or loops. A fixed address avoids that however the
# program is started; `setarch -R` would not reach an IDE, and containers refuse it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(KATA_FIXED_ADDRESS -no-pie)
endif()

# Not check_cxx_source_runs, which has no time limit. Only success is remembered, so a passing
# fault does not turn the sanitizers off for good.
function(kata_probe_sanitizers)
  set(folder "${PROJECT_BINARY_DIR}/sanitizer-probe")
  file(WRITE "${folder}/probe.cpp" [[
    extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }
    int main() {}
  ]])
  try_compile(
    KATA_SANITIZERS_BUILD "${folder}" "${folder}/probe.cpp"
    COMPILE_DEFINITIONS ${KATA_SANITIZER_FLAGS}
    LINK_OPTIONS ${KATA_SANITIZER_FLAGS} ${KATA_FIXED_ADDRESS}
    COPY_FILE "${folder}/probe")
  set(outcome "it does not build")
  if(KATA_SANITIZERS_BUILD)
    execute_process(COMMAND "${folder}/probe" TIMEOUT ${KATA_SANITIZER_PROBE_SECONDS}
                    RESULT_VARIABLE outcome OUTPUT_QUIET ERROR_QUIET)
  endif()
  if(outcome STREQUAL "0")
    set(KATA_SANITIZERS_WORK ON CACHE INTERNAL "A sanitized program ran")
  else()
    message(WARNING "The sanitizers do not run here, so memory errors may go unnoticed. "
                    "An empty program gave: ${outcome}")
  endif()
endfunction()

# No compiler for Windows has both.
if(KATA_SANITIZE AND NOT KATA_SANITIZERS_WORK AND NOT WIN32)
  kata_probe_sanitizers()
endif()
