#include "server/access.h"

#include "core/error.h"
#include "text/words.h"

namespace kibitzer::server {

PublicUrl PublicUrl::parse(std::string_view url) {
  constexpr std::string_view kScheme = "https://";
  constexpr std::string_view kUsualPort = ":443";
  const std::string_view rest = text::lower(url).starts_with(kScheme) ? url.substr(kScheme.size()) : "";
  const size_t slash = std::min(rest.find('/'), rest.size());
  PublicUrl parsed{text::lower(rest.substr(0, slash)), std::string(rest.substr(slash))};
  const bool plainHost =
      parsed.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:[]") == std::string::npos;
  if (parsed.host.empty() || !plainHost || parsed.path.find_first_of("?# ") != std::string::npos)
    throw InputError(Message("serve.wrong_url", {{"url", text::excerpt(url)}}));
  if (parsed.host.ends_with(kUsualPort)) parsed.host.resize(parsed.host.size() - kUsualPort.size());
  if (!parsed.path.ends_with('/')) parsed.path += '/';
  return parsed;
}

}  // namespace kibitzer::server
