#pragma once

#include <string>
#include <vector>

#include "match/match.h"
#include "render/style.h"

namespace kibitzer::match {

/// A table for people, whose first column has names and whose others have figures.
struct Section {
  std::string title;
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows = {};

  /// The codes are those of messages.
  static Section of(std::string_view titleCode, std::initializer_list<std::string_view> headingCodes,
                    Language language);
  void dropEmptyColumns();
  std::string text(const render::Style& style) const;
  std::string html() const;
};

struct Note {
  std::string words;
  std::string errors = {};  ///< of a bot, to be shown line by line

  std::string text() const;
  std::string html() const;
};

/// What a report says, in words, before it is laid out for a terminal or a page. Nothing in it is escaped.
struct Summary {
  std::string title;
  std::string settings;
  std::string subtitle;
  std::vector<Section> sections;
  std::vector<Note> notes;

  /// With the title and the settings alone.
  static Summary of(const Plan& plan);
  std::string text(const render::Style& style) const;
  std::string headHtml() const;
};

// Each is empty for NaN.
std::string figure(double value, int places = 2);
std::string percent(double share);

/// A bot's label, with its number where another has the same.
std::string botName(const Plan& plan, size_t bot);
/// What each seat got, whoever sat there.
Section seatsSection(std::span<const Results> seats, Language language);
/// A bot's forfeits and late moves. `gameName` is how a game is known by its number.
std::vector<Note> conductNotes(const std::string& name, const Conduct& bot, Language language,
                               const std::function<std::string(int64_t)>& gameName);
Summary summarise(const Result& result, Language language);

}  // namespace kibitzer::match
