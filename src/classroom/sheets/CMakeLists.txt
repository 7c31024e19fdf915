kata_add_module(
  SOURCES gradebook.cpp names.cpp pattern.cpp roster.cpp table.cpp workbook.cpp
  USES kata_encoding class::csv class::utf8proc
  TESTS gradebook_test.cpp sheets_test.cpp)
