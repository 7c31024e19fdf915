kata_add_module(
  SOURCES archive.cpp candidate.cpp choice.cpp class_list.cpp directory.cpp download.cpp
          enrolment.cpp file.cpp folder.cpp gradescope.cpp handed_in.cpp identities.cpp
          kata_names.cpp moment.cpp naming.cpp online_text.cpp pairing.cpp source.cpp versions.cpp
          worksheet.cpp
  USES kata_intake kata_katas kata_report kata_sheets class::archive class::xml2 class::yaml-cpp
  TESTS choice_test.cpp enrolment_test.cpp moment_test.cpp naming_test.cpp online_text_test.cpp)
