#include "terminal/prompt.h"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

bool isQuit(std::string_view word) { return word == "quit" || word == "q" || word == "exit"; }

std::string complaint(std::string_view typed, const InputError& error, const std::vector<Prompt::Word>& words) {
  std::vector<std::string_view> known{"back", "board", "quit"};
  for (const Prompt::Word& word : words) known.push_back(word.spellings.front());
  const auto meant = text::closest(text::trim(typed), known);
  return paragraph(worded(meant ? Message("play.did_you_mean", {{"word", *meant}})
                                : Message("play.not_played", {{"cause", error.message()}})));
}

}  // namespace

Prompt::Prompt() : style_(outputStyle()), interrupted_(catchInterrupt()) {}

bool Prompt::askForMove(const Request& request) {
  chosen_.clear();
  Menu menu;
  Next next = Next::ShowMenu;
  while (next == Next::ShowMenu || next == Next::AskAgain) {
    if (next == Next::ShowMenu) {
      menu = request.position.menu(style_, chosen_.empty() ? "" : chosen_.back());
      print(fmt::format("\n{}\n{}\n{}", chosen_.empty() ? request.picture : menu.picture, menu.question,
                        optionsText(menu, style_)));
    }
    const std::optional<std::string> typed = read(request.label);
    if (!typed) return false;
    try {
      next = respond(std::string(text::trim(text::decode(*typed))), menu, request);
    } catch (const InputError& error) {
      print(complaint(*typed, error, request.words));
      next = Next::AskAgain;
    }
  }
  return next == Next::Done;
}

std::optional<std::string> Prompt::askForWord(const std::string& label) {
  const std::optional<std::string> typed = read(label);
  const std::string word = text::lower(text::trim(typed.value_or("quit")));
  return isQuit(word) ? std::nullopt : std::optional(word);
}

std::optional<std::string> Prompt::read(const std::string& label) {
  return interrupted_ ? std::nullopt : editor_.read(label + "> ");
}

Prompt::Next Prompt::respond(const std::string& typed, const Menu& menu, const Request& request) {
  const std::string word = text::lower(typed);
  if (word.empty()) return Next::AskAgain;
  if (isQuit(word)) return Next::Leave;
  for (const Word& known : request.words) {
    if (std::ranges::count(known.spellings, word) > 0) return known.act();
  }
  if (word == "back" || word == "b") {
    if (!chosen_.empty()) chosen_.pop_back();
    return Next::ShowMenu;
  }
  if (word == "board") {
    print(request.picture);
    return Next::AskAgain;
  }
  const std::optional<int64_t> number = menu.options.empty() ? std::nullopt : text::toInteger(word);
  if (number && (*number < 1 || *number > std::ssize(menu.options))) {
    throw InputError(Message("play.no_such_option", {{"most", menu.options.size()}}));
  }
  const MenuOption option = number ? menu.options[*number - 1] : MenuOption{"", typed, true};
  if (!option.complete) {
    chosen_.push_back(option.move);
    return Next::ShowMenu;
  }
  request.play(option.move);
  return Next::Done;
}

}  // namespace kibitzer::cli
