#include "intake/unit.hpp"

#include <algorithm>

#include "intake/declarations.hpp"
#include "intake/refusal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string qualified(const std::vector<std::string>& namespaces, const std::string& name) {
  std::string text;
  for (const std::string& part : namespaces) text += part.empty() ? "" : "::" + part;
  return text + "::" + name;
}

struct Candidates {
  std::vector<std::string> callees;
  int preferred = 0;

  void add(const std::string& callee) {
    if (std::find(callees.begin(), callees.end(), callee) == callees.end())
      callees.push_back(callee);
  }
  void add_member(const Class& owner, const std::string& name) {
    add("nqueens_kata_harness::fresh<struct " + qualified(owner.namespaces, owner.name) +
        ">(nqueens_kata_sink)->" + name);
  }
};

// The global Solution goes first, as on a judge site, then a global function, then all others.
Candidates candidates_for(const std::string& name, const Outline& outline) {
  Candidates candidates;
  const auto add_solutions = [&](bool global) {
    for (const Class& owner : outline.classes) {
      const bool is_global = qualified(owner.namespaces, owner.name) == "::Solution";
      if (owner.name == "Solution" && is_global == global) candidates.add_member(owner, name);
    }
  };
  add_solutions(true);
  candidates.add(name);
  candidates.preferred = static_cast<int>(candidates.callees.size());
  add_solutions(false);
  for (const Declaration& declared : outline.functions) {
    if (declared.name != name) continue;
    if (declared.owner) {
      candidates.add_member(*declared.owner, name);
    } else if (qualified(declared.namespaces, name) != "::" + name) {
      candidates.add(qualified(declared.namespaces, name));
    }
  }
  return candidates;
}

// A record's type, in a spelling that no name or macro of the learner's can disturb.
std::string in_full(const std::string& type) {
  std::string spelling;
  for (const Token& token : lex(type)) {
    const bool is_in_std = token.text == "vector" || token.text == "string";
    spelling += is_in_std ? " ::std::" : token.text == "int" ? " nqueens_kata_" : " ";
    spelling += token.text;
  }
  return spelling;
}

std::string call_of(const Function& function, int index, const Outline& outline) {
  const Candidates candidates = candidates_for(function.name, outline);
  const bool in_place = function.answers_in_place();
  std::string text = "  if (nqueens_kata_function == " + std::to_string(index) + ") {\n";
  std::string types = in_full(in_place ? function.parameters.at(0).type : function.result);
  std::string arguments = "{nqueens_kata_out}";
  for (const Function::Parameter& parameter : function.parameters) {
    const std::string variable = "nqueens_kata_the_" + parameter.name;
    const bool is_a_solver = parameter.type == kSolverType;
    const std::string type =
        is_a_solver ? " ::nqueens_kata_harness::GivenSolver" : in_full(parameter.type);
    text += "   " + type + ' ' + variable +
            (is_a_solver ? "(nqueens_kata_from, nqueens_kata_out);\n"
                         : " = nqueens_kata_from.take<" + type + ">();\n");
    types += ',' + type;
    arguments += ", " + variable;
  }
  for (const std::string& callee : candidates.callees) {
    arguments +=
        in_place ? ",\n      NQUEENS_KATA_CANDIDATE_IN_PLACE(" : ",\n      NQUEENS_KATA_CANDIDATE(";
    arguments += callee + ')';
  }
  return text + "    nqueens_kata_harness::Call<" + std::to_string(index) + ", " +
         std::to_string(candidates.preferred) + ',' + types + ">::make(" + arguments + ");\n  }\n";
}

// Makes a class that an #if may have left out a name that exists, and so merely does not fit.
std::string forward_declaration(const Class& owner) {
  std::string text;
  for (const std::string& name : owner.namespaces) text += "namespace " + name + " { ";
  return text + "struct " + owner.name + "; " + std::string(owner.namespaces.size(), '}') + '\n';
}

// The entry point as the form has it.
std::vector<Function> functions_of(const EntryPoint& entry, const Form& form) {
  if (form.kind == Form::Kind::signature) return entry.functions;
  Function function = entry.functions.front();
  function.name = form.function;
  if (form.prints()) function.result = "void";
  if (returns_any_shape(form, entry)) function.result = "nqueens_kata_harness::AnyShape";
  return {function};
}

std::string opening(const Source& source, const Outline& outline, Dialect dialect) {
  std::string text;
  if (dialect == Dialect::whole_library) {
    text =
        "#include <bits/stdc++.h>\n"
        "#ifdef NQUEENS_KATA_LEFT_OUT\n#include NQUEENS_KATA_LEFT_OUT\n#endif\n";
  }
  if (dialect == Dialect::judge_site || dialect == Dialect::whole_library ||
      dialect == Dialect::class_body) {
    text += "using namespace std;\n";
  }
  const auto is_void_main = [](const Declaration& declared) {
    return declared.name == "main" && std::ranges::count(declared.result, "void") > 0;
  };
  if (std::ranges::any_of(outline.functions, is_void_main)) text += "#define main void_main\n";
  if (source.mentions("scanf_s")) text += "#define scanf_s scanf\n";
  if (source.mentions("printf_s")) text += "#define printf_s printf\n";
  // C lets these be called without their header.
  if (dialect == Dialect::c && source.mentions_any({"getch", "clrscr"}) &&
      outline.definition_of("getch") == nullptr && outline.definition_of("clrscr") == nullptr) {
    text += "#include <conio.h>\n";
  }
  const std::string file = "#include \"" + source.files[0].copy_name + "\"\n";
  if (dialect != Dialect::class_body) return text + file;
  const auto count = [&](const char* symbol) {
    return std::ranges::count_if(source.code,
                                 [&](const auto& at) { return at.token.text == symbol; });
  };
  return text + "struct Solution {\n" + file + (count("}") > count("{") ? ";\n" : "};\n");
}

// What harness/console.cpp looks for in a file that prints.
std::string start_of_run(const std::string& body, Dialect dialect) {
  const std::string exported = std::string(dialect == Dialect::c ? "" : "extern \"C\" ") +
                               "__attribute__((visibility(\"default\"))) ";
  return "extern void* __dso_handle;\n" + exported +
         "void* const nqueens_kata_library = &__dso_handle;\n" + exported +
         "__attribute__((no_sanitize(\"undefined\"))) void nqueens_kata_main(int nqueens_kata_n,\n"
         "    int nqueens_kata_argc, char** nqueens_kata_argv) {\n" +
         body + "}\n";
}

}  // namespace

bool returns_any_shape(const Form& form, const EntryPoint& entry) {
  return form.kind == Form::Kind::function && entry.sizing.value().task != nqueens::Task::count;
}

std::string unit_text(const Source& source, const EntryPoint& entry, const Form& form,
                      Dialect dialect) {
  Outline outline = outline_of(source);
  std::string text = (entry.takes_a_solver() ? "#include <given_solver.hpp>\n" : "") +
                     opening(source, outline, dialect);
  if (dialect == Dialect::class_body) {
    outline.classes = {{.name = "Solution"}};
    outline.functions.clear();
  }
  const std::vector<Function> functions = functions_of(entry, form);
  // Under `#define int long long` an `int&` parameter must be given a long long.
  text += "typedef int nqueens_kata_int;\n";
  for (const std::string& macro : source.macros) {
    const bool renames_entry = std::ranges::count(functions, macro, &Function::name) > 0;
    if (!renames_entry) text += "#undef " + macro + '\n';
  }
  if (form.kind == Form::Kind::program) {
    return text +
           start_of_run(
               "  ((void (*)(int, char**, char**))main)(nqueens_kata_argc, nqueens_kata_argv,\n"
               "      nqueens_kata_argv + nqueens_kata_argc);\n",
               dialect);
  }
  if (dialect == Dialect::c)
    return text + start_of_run(form.function + "(nqueens_kata_n);\n", dialect);

  for (const Class& owner : outline.classes) {
    if (owner.conditional) text += forward_declaration(owner);
  }
  std::string calls = "  nqueens_kata_harness::ValueReader nqueens_kata_from(nqueens_kata_in);\n";
  for (int index = 0; index < std::ssize(functions); ++index) {
    if (!source.mentions(functions[index].name)) refuse_absent(functions[index], entry, outline);
    calls += call_of(functions[index], index, outline);
  }
  if (form.prints()) {
    return text + start_of_run(
                      "  const int nqueens_kata_function = 0;\n"
                      "  nqueens_kata_harness::Values nqueens_kata_in{{nqueens_kata_n}}, "
                      "nqueens_kata_out;\n" +
                          calls,
                      dialect);
  }
  return text +
         "extern \"C\" void nqueens_kata_call(int nqueens_kata_function,\n"
         "    const nqueens_kata_harness::Values& nqueens_kata_in,\n"
         "    nqueens_kata_harness::Values& nqueens_kata_out) {\n" +
         calls + "}\n";
}

}  // namespace kata
