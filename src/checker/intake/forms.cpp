#include "intake/forms.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace kata {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMostGuesses = 3;
constexpr std::string_view kIntegerWords =
    "int long short unsigned signed size_t ll int32_t int64_t uint32_t uint64_t";

// A declared type without what makes no difference to a caller.
Words bare(Words type) {
  std::erase_if(type, [](const std::string& word) {
    return is_one_of(word,
                     "std :: & const constexpr static inline virtual extern public private : [ ] "
                     "nodiscard");
  });
  return type;
}

bool has_any(const Words& words, std::string_view wanted) {
  return std::ranges::any_of(words, [&](const auto& word) { return is_one_of(word, wanted); });
}

enum class Result { nothing, number, container, unknown };

Result result_of(const Declaration& declared) {
  const Words type = bare(declared.result);
  if (has_any(type, "*")) return Result::nothing;  // Its size cannot be known.
  if (has_any(type, "<")) return Result::container;
  if (has_any(type, kIntegerWords)) return Result::number;
  return type.empty() || has_any(type, "void bool") ? Result::nothing : Result::unknown;
}

std::size_t required_parameters(const Declaration& declared) {
  return std::ranges::count_if(declared.parameters,
                               [](const Words& p) { return !has_any(p, "="); });
}

bool takes_n(const Declaration& declared) {
  return !declared.parameters.empty() && required_parameters(declared) <= 1 &&
         !has_any(declared.parameters[0], "* [ < string");
}

// Nothing in the file calls it, but perhaps main().
bool is_outermost(const Declaration& declared, const Source& source, const Outline& outline) {
  const Definition* main = outline.definition_of("main");
  const auto code = source.first_unit();
  auto calls = -std::ranges::count(outline.functions, declared.name, &Declaration::name);
  for (const Definition& body : outline.definitions)
    calls -= body.is_qualified && body.name == declared.name ? 1 : 0;
  for (std::size_t at = 0; at + 1 < code.size(); ++at) {
    if (code[at].token.text != declared.name || code[at + 1].token.text != "(") continue;
    calls += main != nullptr && main->body.contains(at) ? 0 : 1;
  }
  return calls <= 0;
}

// Each name once. Global variables such as `vector<int> taken(20)` only look like functions.
std::vector<Declaration> outermost_functions(const Source& source, const Outline& outline) {
  constexpr std::size_t kMostFunctions = 200;
  std::vector<Declaration> found;
  if (outline.functions.size() > kMostFunctions) return found;
  const bool has_other_units = source.tokens_in_first_unit < source.code.size();
  for (const Declaration& declared : outline.functions) {
    const bool is_constructor = declared.owner && declared.owner->name == declared.name;
    if (declared.name == "main" || !declared.is_public || is_constructor ||
        (outline.definition_of(declared.name) == nullptr && !has_other_units) ||
        std::ranges::count(found, declared.name, &Declaration::name) > 0) {
      continue;
    }
    if (is_outermost(declared, source, outline)) found.push_back(declared);
  }
  return found;
}

bool is_another_katas(const Declaration& declared, const EntryPoint& entry) {
  return std::ranges::any_of(all_entry_points(), [&](const EntryPoint& other) {
    return &other != &entry && other.telltale() == declared.name &&
           is_declared_like(declared, other.functions[other.index_of(declared.name)]);
  });
}

bool has_a_working_main(const Source& source, const Outline& outline) {
  const Definition* main = outline.definition_of("main");
  if (main == nullptr) return false;
  std::string body;
  for (std::size_t at = main->body.begin; at < main->body.end; ++at)
    body += source.code[at].token.text;
  return body != "{}" && body != "{return0;}";
}

class FormFinder {
 public:
  FormFinder(const Source& source, const EntryPoint& entry)
      : source_(source),
        entry_(entry),
        own_(entry.functions.front()),
        outline_(outline_of(source)),
        has_main_(has_a_working_main(source, outline_)) {}

  std::vector<PossibleForm> find() {
    add_by_name();
    const bool is_for_another_kata = std::ranges::any_of(
        outline_.functions, [&](const Declaration& one) { return is_another_katas(one, entry_); });
    if (has_main_) add({Form::Kind::program, "main"}, is_for_another_kata);
    if (!is_for_another_kata) add_outermost();
    add({}, false);
    return forms_;
  }

 private:
  void add(const Form& form, bool is_a_guess) {
    if (std::ranges::count(forms_, form, &PossibleForm::form) == 0)
      forms_.push_back({form, is_a_guess});
  }

  bool may_return_the_answer(const Declaration& declared) const {
    const bool counts = entry_.sizing.value().task == nqueens::Task::count;
    return result_of(declared) == Result::unknown ||
           result_of(declared) == (counts ? Result::number : Result::container);
  }

  // The kata's name, and that of GeeksforGeeks, whose driver is no part of the solution.
  void add_by_name() {
    const bool is_declared =
        std::ranges::count(outline_.functions, own_.name, &Declaration::name) > 0;
    if (!is_declared && source_.mentions(own_.name)) add({}, false);  // In a template or a macro.
    for (const Declaration& declared : outline_.functions) {
      if (declared.name == own_.name && is_declared_like(declared, own_)) add({}, false);
    }
    for (const Declaration& declared : outline_.functions) {
      if (!takes_n(declared) || !may_return_the_answer(declared)) continue;
      const bool is_geeksforgeeks =
          declared.name == "nQueen" && declared.owner && declared.owner->name == "Solution";
      if (declared.name == own_.name || is_geeksforgeeks)
        add({Form::Kind::function, declared.name}, false);
    }
  }

  void add_outermost() {
    std::vector<Declaration> functions = outermost_functions(source_, outline_);
    const bool is_a_guess = has_main_ || functions.size() > 1;
    std::erase_if(functions, [](const Declaration& one) { return !takes_n(one); });
    std::stable_partition(functions.begin(), functions.end(), [](const Declaration& one) {
      return contains(lower_case(one.name), "queen");
    });
    functions.resize(std::min(functions.size(), kMostGuesses));
    for (const Declaration& declared : functions) {
      if (may_return_the_answer(declared)) add({Form::Kind::function, declared.name}, is_a_guess);
      // It may print the answer, and return a status.
      if (result_of(declared) == Result::nothing || result_of(declared) == Result::number)
        add({Form::Kind::printing_function, declared.name}, is_a_guess);
    }
  }

  const Source& source_;
  const EntryPoint& entry_;
  const Function& own_;
  Outline outline_;
  bool has_main_;
  std::vector<PossibleForm> forms_;
};

}  // namespace

bool is_declared_like(const Declaration& declared, const Function& function) {
  const std::size_t wanted_parameters = function.parameters.size();
  if (required_parameters(declared) > wanted_parameters ||
      declared.parameters.size() < wanted_parameters)
    return false;
  Words wanted;
  for (const Token& token : lex(function.result)) wanted.push_back(token.text);
  const Words type = bare(declared.result);
  // With an alias or `auto` in it, only the compiler can tell.
  const auto is_known = [](const std::string& word) {
    return is_one_of(word, kIntegerWords) ||
           is_one_of(word, "void bool char string vector pair set < > , *");
  };
  if (!std::ranges::all_of(type, is_known)) return true;
  return has_any(wanted, "< void bool") ? type == wanted : result_of(declared) == Result::number;
}

std::vector<PossibleForm> forms_of(const Source& source, const EntryPoint& entry) {
  return entry.has_other_forms ? FormFinder(source, entry).find() : std::vector<PossibleForm>(1);
}

const EntryPoint* entry_meant_by(const Source& source) {
  for (const EntryPoint& entry : all_entry_points()) {
    // The other problems' names are common words, which a search for queens may use too.
    const auto is_it = [&](const Declaration& declared) {
      return declared.name == entry.telltale() && is_declared_like(declared, entry.functions[0]);
    };
    if (entry.has_its_own_suite() ? std::ranges::any_of(outline_of(source).functions, is_it)
                                  : source.mentions(entry.telltale()))
      return &entry;
  }
  for (const Declaration& declared : outermost_functions(source, outline_of(source))) {
    if (!takes_n(declared) || result_of(declared) == Result::nothing) continue;
    const nqueens::Task task = result_of(declared) == Result::number ? nqueens::Task::count
                               : std::ranges::count(declared.result, "<") == 1
                                   ? nqueens::Task::one
                                   : nqueens::Task::solve;
    for (const EntryPoint& entry : all_entry_points()) {
      if (entry.has_other_forms && entry.sizing.value().task == task) return &entry;
    }
  }
  return nullptr;
}

Channels channels_of(const Source& source) {
  Channels channels{
      .reads_input = source.mentions_any({"cin", "scanf", "scanf_s", "getchar", "gets", "stdin"}),
      .uses_files = source.mentions_any({"fopen", "fopen_s", "ifstream", "ofstream", "fstream"}),
      .reads_the_clock = source.mentions_any(
          {"clock", "chrono", "time", "gettimeofday", "clock_gettime", "omp_get_wtime"})};
  for (const Declaration& declared : outline_of(source).functions) {
    if (declared.name != "main" || declared.parameters.size() < 2) continue;
    Words words = declared.parameters[1];
    std::erase_if(words,
                  [](const std::string& word) { return is_one_of(word, "char const * [ ]"); });
    const auto is_its_name = [&](const CodeToken& at) {
      return !words.empty() && at.token.text == words.back();
    };
    channels.reads_arguments = std::ranges::count_if(source.code, is_its_name) > 1;
  }
  return channels;
}

console::Typing typing_for(const Form& form, int n) {
  using Input = Form::Input;
  if (form.kind == Form::Kind::printing_function) return {.n = n, .goes_on_at_the_end = true};
  console::Typing typing{.n = n,
                         .passes_n_as_argument = form.input != Input::n_without_argument,
                         .goes_on_at_the_end = form.input == Input::n_then_end,
                         .lines = {n}};
  if (form.input == Input::one_then_n) typing.lines = {1, n};
  if (form.input == Input::n_then_zero) typing.lines = {n, 0};
  if (form.input == Input::n_twice) typing.lines = {n, n};
  return typing;
}

}  // namespace kata
