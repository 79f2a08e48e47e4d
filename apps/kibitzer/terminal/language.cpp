#include "terminal/language.h"

namespace kibitzer::cli {
namespace {

constinit Language chosenLanguage = kEnglish;

}  // namespace

Language userLanguage() { return chosenLanguage; }
void setUserLanguage(Language language) { chosenLanguage = language; }

std::string worded(const Message& message) { return message.text(chosenLanguage); }

}  // namespace kibitzer::cli
