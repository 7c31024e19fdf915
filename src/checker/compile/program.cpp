#include "compile/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compile/library.hpp"
#include "entry_points/entry_point.hpp"
#include "intake/forms.hpp"
#include "intake/versions.hpp"
#include "text/text.hpp"

namespace kata {

Program build_program(const Kata& kata, const fs::path& file, Purpose purpose,
                      const fs::path& folder, const Form& form) {
  const Source source = only_version(read_submission(file), form.version);
  const Workbench bench{kit_for(purpose, Compiler::find(), kata.entry), fs::absolute(folder)};
  build_library(bench, source, *kata.entry, form);
  Program program{bench.folder / "program", bench.folder / source.files[0].copy_name,
                  bench.library(), kata.entry, form};
  fs::copy_file(bench.kit.loader(), program.executable, fs::copy_options::overwrite_existing);
  return program;
}

std::vector<std::string> arguments_for(const Reproduction& calls, const Program& program) {
  const EntryPoint& entry = *program.entry;
  std::vector<std::string> arguments;
  const auto add = [&](const Reproduction& call) {
    const auto& [numbers, texts, lengths] =
        program.form.prints() ? typing_for(program.form, call.size().value()).values()
                              : call.arguments;
    arguments.push_back(fmt::format("{}:{}:{}", entry.index_of(call.function),
                                    fmt::join(numbers, ","), fmt::join(lengths, ",")));
    for (const std::string& text : texts) arguments.push_back('=' + text);
  };
  for (const long long n : calls.earlier) add(call_for_size(entry, static_cast<int>(n)));
  for (const Values& before : calls.before) add({calls.function, {}, before});
  add(calls);
  return arguments;
}

}  // namespace kata
