#pragma once

#include <istream>
#include <string>
#include <string_view>

// Steps through JSON that may be too large to hold. It only finds where values start and end: they are still to be
// parsed. Each function throws InputError if the text is cut short or is not as it expects.
namespace kibitzer::match::walk {

/// Passes over a mark such as ',' if it comes next.
bool skip(std::istream& json, char mark);
/// Passes over these marks, which must come next.
void expect(std::istream& json, std::string_view marks);
/// The text of the next value or key, of at most 1 MiB.
std::string value(std::istream& json);
/// Passes over an open object's members, up to the value of `key`. False if the object ends first.
bool reach(std::istream& json, std::string_view key);
/// After a member's value, passes over the rest of its object.
void leave(std::istream& json);

}  // namespace kibitzer::match::walk
