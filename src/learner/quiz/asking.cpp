#include "quiz/asking.hpp"

#include "terminal/console.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::optional<std::string> answer_or_stop(std::string_view prompt) {
  std::optional<std::string> typed = ask(prompt);
  if (typed) typed = lower_case(*typed);
  return typed == "q" || typed == "quit" ? std::nullopt : typed;
}

std::optional<Rating> ask_question(const Question& question) {
  const Terminal terminal = Terminal::standard_output();
  show(paragraph(question.ask) + "\n" +
       terminal.paint(Colour::dim, "Type your answer, or say it aloud, then press Enter.") + "\n");
  if (!answer_or_stop("Your answer:")) return std::nullopt;
  show("\n" + terminal.paint(Colour::cyan, "Model answer") + "\n" +
       paragraph(question.answer, "  ") + "\n");
  while (const auto typed = answer_or_stop("Did you have it? y:yes  p:partly  n:no >")) {
    if (typed == "y" || typed == "yes") return Rating::knew;
    if (typed == "p" || typed == "partly") return Rating::partly;
    if (typed == "n" || typed == "no") return Rating::missed;
  }
  return std::nullopt;
}

std::optional<Rating> ask_drill(const Drill& drill) {
  const Terminal terminal = Terminal::standard_output();
  show(paragraph(drill.setting) + "\n" + indented(drill.picture, "  ") + "\n" +
       paragraph(drill.ask) + terminal.paint(Colour::dim, paragraph("Type " + drill.form)));
  while (const auto typed = answer_or_stop("Your answer:")) {
    const bool gave_up = typed->empty() || typed == "?";
    const std::optional<bool> right = gave_up ? false : drill.mark(*typed);
    if (!right) {
      show(paragraph("That cannot be marked. Press Enter to give up, or type " + drill.form));
      continue;
    }
    show(*right ? terminal.paint(Colour::green, "Right.")
                : terminal.paint(Colour::red, "The answer is " + drill.answer + "."));
    show("\n" + paragraph(drill.reason, "  "));
    return *right ? Rating::knew : Rating::missed;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Rating> ask_topic(const Topic& topic, std::mt19937& random) {
  return topic.drill != nullptr ? ask_drill(topic.drill->make(random))
                                : ask_question(*topic.question);
}

void schedule(Progress& progress, const Topic& topic, Rating rating) {
  const auto found = progress.cards.find(topic.id);
  const auto card = found == progress.cards.end() ? std::nullopt : std::optional(found->second);
  progress.cards[topic.id] = reviewed(card, rating, today(), progress.interview_day);
}

}  // namespace kata
