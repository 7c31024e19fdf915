kata_add_module(
  submissions
  SOURCES archive.cpp choice.cpp download.cpp enrolment.cpp file.cpp folder.cpp gradescope.cpp identities.cpp kata_names.cpp
          moment.cpp naming.cpp source.cpp
  USES kata_catalog kata_intake kata_sheets class::archive class::yaml-cpp)
