#pragma once

#include <string>

#include "text/document.h"

// Other programs' formats. Each is read by rewriting its lines as our own keys, which keep their line numbers.
namespace kibitzer::dots {

/// Whether the document is in one of the formats that translateForeign reads or refuses by name.
bool isForeign(const text::Document& document);

/// Leaves a document in our own format as it is. Throws InputError with the line.
void translateForeign(text::Document& document);

bool hasGolemRecord(const text::Document& document);
void translateGolem(text::Document& document);

/// The .dbl files of KSquares and of Dabble.
bool hasDblGame(const text::Document& document);
void translateDbl(text::Document& document);

void translateWilson(text::Document& document);

inline text::Line keyLine(int number, const std::string& key, const std::string& value) {
  return {number, key, value, key + ": " + value};
}

}  // namespace kibitzer::dots
