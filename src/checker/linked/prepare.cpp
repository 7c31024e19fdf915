#include "linked/prepare.hpp"

#include <algorithm>

#include "files/files.hpp"
#include "intake/forms.hpp"
#include "intake/refusal.hpp"
#include "intake/unit.hpp"
#include "intake/versions.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const EntryPoint& entry_meant(const std::string& name, const Source& source) {
  if (const EntryPoint* entry = name == "any" ? entry_meant_by(source) : find_entry_point(name))
    return *entry;
  std::vector<std::string> names;
  for (const EntryPoint& entry : all_entry_points()) names.push_back(entry.name);
  throw Refusal((name == "any" ? "The file has no entry point" : name + " is no entry point") +
                "; those are " + join(names, ", ") +
                ". A whole program is graded by `kata check`.");
}

fs::path path_of(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string text_of(const fs::path& path) {
  const std::u8string utf8 = path.generic_u8string();
  return {utf8.begin(), utf8.end()};
}

void write_copies(const Source& source, const fs::path& folder) {
  std::string rule = replace_all(text_of(folder / "unit.cpp"), " ", "\\ ") + ':';
  for (const SourceFile& file : source.files) {
    const std::string original = text_of(file.original);
    const std::string quoted = replace_all(replace_all(original, "\\", "\\\\"), "\"", "\\\"");
    write_file(folder / file.copy_name, "#line 1 \"" + quoted + "\"\n" + file.text + "\n\n");
    rule +=
        ' ' + replace_all(replace_all(replace_all(original, " ", "\\ "), "#", "\\#"), "$", "$$");
  }
  write_file(folder / "unit.d", rule + '\n');
}

// The build's list of sources is fixed, so files that the judge compiles apart are included.
std::string whole_unit(const Source& source, const EntryPoint& entry, const Form& form,
                       Dialect dialect) {
  std::string text = "#include <" + std::string(header_of(dialect)) + ">\n" +
                     unit_text(source, entry, form, dialect);
  for (const SourceFile& other : source.files) {
    if (other.is_compiled_apart) text += "#include \"" + other.copy_name + "\"\n";
  }
  const std::string exported = "extern \"C\" NQUEENS_KATA_EXPORTED ";
  return text + exported + "const char* nqueens_kata_entry() { return \"" + entry.name + "\"; }\n" +
         exported + "bool nqueens_kata_has_any_shape() { return " +
         (returns_any_shape(form, entry) ? "true" : "false") + "; }\n";
}

// Without a run there is no telling which of several guesses is meant, so the first is taken.
std::vector<Form> forms_that_return(const Source& source, const EntryPoint& entry) {
  std::vector<Form> forms;
  for (const PossibleForm& possible : forms_of(source, entry)) {
    if (!possible.form.prints()) forms.push_back(possible.form);
  }
  return forms;
}

std::vector<Dialect> dialects_by_speed(const Source& source, const Form& form) {
  std::vector<Dialect> dialects = dialects_for(source, form);
  // With no precompiled prelude, a file's own few headers are the quickest to compile.
  if (!source.system_headers.empty()) {
    std::stable_partition(dialects.begin(), dialects.end(),
                          [](Dialect d) { return d == Dialect::standalone; });
  }
  return dialects;
}

}  // namespace

void prepare(const std::string& entry_name, const std::string& file, const std::string& folder) {
  Source source = read_source(path_of(file));
  if (const std::size_t versions = versions_in(source).size(); versions > 0)
    source = only_version(source, static_cast<int>(versions));
  const EntryPoint& entry = entry_meant(entry_name, source);
  write_copies(source, path_of(folder));
  int written = 0;
  const auto add = [&](const Form& form, Dialect dialect) {
    write_file(path_of(folder + "/candidate-" + std::to_string(++written) + ".cpp"),
               whole_unit(source, entry, form, dialect));
  };
  const auto is_absent = [&](const Form& form) {
    return form.kind == Form::Kind::signature && !source.mentions(entry.telltale());
  };
  const std::vector<Form> forms = forms_that_return(source, entry);
  for (const Form& form : forms) {
    if (is_absent(form)) continue;
    for (const Dialect dialect : dialects_by_speed(source, form)) add(form, dialect);
  }
  add(forms[is_absent(forms[0]) && forms.size() > 1 ? 1 : 0], dialects_for(source, forms[0])[0]);
}

}  // namespace kata
