# Libraries that only the class tools need. The `class` group of packages.txt has their packages.

# kata_find_class_library(NAME HEADER PACKAGE) makes the target class::NAME for a C library.
function(kata_find_class_library name header package)
  find_path(KATA_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES lib${name})
  find_library(KATA_${name}_LIBRARY ${name})
  if(NOT KATA_${name}_INCLUDE_DIR OR NOT KATA_${name}_LIBRARY)
    message(FATAL_ERROR "The class tools need lib${name}: install the package ${package}")
  endif()
  add_library(class::${name} UNKNOWN IMPORTED)
  set_target_properties(
    class::${name} PROPERTIES IMPORTED_LOCATION "${KATA_${name}_LIBRARY}"
                              INTERFACE_INCLUDE_DIRECTORIES "${KATA_${name}_INCLUDE_DIR}")
endfunction()

kata_find_class_library(archive archive.h libarchive-dev)
kata_find_class_library(csv csv.h libcsv-dev)
kata_find_class_library(seccomp seccomp.h libseccomp-dev)
kata_find_class_library(utf8proc utf8proc.h libutf8proc-dev)
kata_find_class_library(xml2 libxml/HTMLparser.h libxml2-dev)
kata_find_class_library(yaml-cpp yaml-cpp/yaml.h libyaml-cpp-dev)

find_path(KATA_MUSTACHE_DIR mustache.hpp PATH_SUFFIXES kainjow)
if(NOT KATA_MUSTACHE_DIR)
  kata_fetch(KATA_MUSTACHE_DIR mustache kainjow/Mustache v4.1)
endif()
add_library(class::mustache INTERFACE IMPORTED)
target_include_directories(class::mustache INTERFACE "${KATA_MUSTACHE_DIR}")
