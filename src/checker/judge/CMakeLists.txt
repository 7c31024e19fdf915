kata_add_module(
  SOURCES appraisal.cpp attempt.cpp doubt.cpp examination.cpp findings.cpp first_runs.cpp judge.cpp
          measuring.cpp one_call.cpp printing.cpp proxy.cpp serve.cpp session.cpp survey.cpp sweep.cpp
          test_run.cpp testing.cpp trials.cpp
  USES kata_diagnosis kata_reading kata_request kata_shapes kata_suites kata_technique)
# Without the rest of the module, which would bring the suites' own tests along.
kata_add_unit_tests(judge kata_diagnosis findings.cpp findings_test.cpp)
