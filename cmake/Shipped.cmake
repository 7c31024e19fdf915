# The part of this tree that `cmake --install` and `kata init` copy, beside katas/.
set(KATA_SHIPPED
    .clang-format .clangd .devcontainer .gitattributes .gitignore .vscode CMakeLists.txt
    CMakePresets.json LICENSE README.md cmake docs editors examples kata packages.txt properties
    pyproject.toml reference src tests tools)

# A handout (src/model/handout/handout.hpp) has stand-ins for the files that would give a solution away.
if(EXISTS "${PROJECT_SOURCE_DIR}/reference/stored_tree.cpp")
  set(KATA_IS_HANDOUT ON)
endif()
