#include "server/page.h"

#include <array>

#include "core/embedded.h"

namespace kibitzer::server {

#ifdef KIBITZER_PAGE
KIBITZER_EMBEDDED(pageHtml)
KIBITZER_EMBEDDED(pageStart)
KIBITZER_EMBEDDED(pageScript)
KIBITZER_EMBEDDED(pageStyle)
KIBITZER_EMBEDDED(pageIcon)

std::span<const PageFile> pageFiles() {
  static const std::array kFiles{PageFile{"/", "text/html; charset=utf-8", pageHtml()},
                                 PageFile{"/start.js", "text/javascript; charset=utf-8", pageStart()},
                                 PageFile{"/app.js", "text/javascript; charset=utf-8", pageScript()},
                                 PageFile{"/app.css", "text/css; charset=utf-8", pageStyle()},
                                 PageFile{"/icon.svg", "image/svg+xml", pageIcon()}};
  return kFiles;
}
#else
std::span<const PageFile> pageFiles() { return {}; }
#endif

}  // namespace kibitzer::server
