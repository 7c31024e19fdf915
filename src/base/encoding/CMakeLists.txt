kata_add_module(
  PLAIN
  SOURCES encoding.cpp
  USES kata_text
  TESTS encoding_test.cpp)

# Windows has no iconv. There, a solution is read as UTF-8 or Latin-1.
find_package(Iconv)
if(Iconv_FOUND)
  target_link_libraries(kata_encoding PRIVATE Iconv::Iconv)
  target_compile_definitions(kata_encoding PRIVATE KATA_HAS_ICONV)
endif()

# A learner without ICU is told to save as UTF-8. A student must not get a zero for the lack of it.
find_package(ICU QUIET COMPONENTS i18n uc)
if(ICU_FOUND AND Iconv_FOUND)
  target_link_libraries(kata_encoding PRIVATE ICU::i18n ICU::uc)
  target_compile_definitions(kata_encoding PUBLIC KATA_HAS_ICU)
elseif(KATA_BUILD_CLASS_TOOLS)
  message(FATAL_ERROR "The class tools need ICU: install the package libicu-dev")
endif()
