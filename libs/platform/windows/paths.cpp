#include <algorithm>
#include <cwchar>
#include <locale>

#include "platform/windows/calls.h"

// The library of GCC 12.2 writes a std::filesystem::path as UTF-8, but reads one in the narrow code page, through
// std::codecvt<wchar_t, char>::do_in. The linker puts this in that function's place, so that a string is UTF-8 wherever
// it becomes a path. The caller gives the whole string, and room for as many units as it has bytes.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* fromEnd, const char*& fromNext,
    wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
  const std::wstring text = kibitzer::platform::widened({from, fromEnd});
  const bool fits = std::ssize(text) <= toEnd - to;
  fromNext = fits ? fromEnd : from;
  toNext = fits ? std::ranges::copy(text, to).out : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::error;
}
