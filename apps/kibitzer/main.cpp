#include <exception>
#include <new>

#include "command.h"
#include "input.h"
#include "match/outside/bot_process.h"
#include "platform/environment.h"
#include "platform/terminal.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

/// Messages may hold paths and other words of the user's.
Exit fail(Exit status, std::string_view prefix, std::string_view message) {
  for (const std::string_view line : text::split(message, "\n")) {
    note(std::string(prefix) + text::printable(line));
    prefix = "";
  }
  return status;
}

Exit run(const std::vector<std::string>& words) {
  try {
    return runCommandLine(words);
  } catch (const FileError& error) {
    return fail(Exit::BadInput, "", errorText(error));
  } catch (const InputError& error) {
    return fail(Exit::BadInput, "kibitzer: ", errorText(error));
  } catch (const match::BotFault& fault) {
    return fail(Exit::Failed, "kibitzer: ", fault.inFull());
  } catch (const OutputClosed&) {
    return Exit::Failed;
  } catch (const std::bad_alloc&) {
    return fail(Exit::Failed, "kibitzer: ", worded(Message("command.out_of_memory")));
  } catch (const std::exception& error) {
    return fail(Exit::Failed, "kibitzer: ", errorText(error));
  }
}

/// After a double click there is no shell to type a command in, and an error would vanish with the window.
Exit runApp() {
  const Exit status = run({"serve", "--open"});
  if (status != Exit::Done) {
    note("Press Enter to close this window.");
    readInputLine();
  }
  return status;
}

}  // namespace
}  // namespace kibitzer::cli

int main(int argc, char** argv) {
  // A write that fails is handled where it happens, so that saving and cleaning up still take place.
  kibitzer::platform::guardStandardStreams();
  kibitzer::platform::announceInterrupt();
  const std::vector<std::string> words = kibitzer::platform::commandLineWords(argc, argv);
  const bool clicked = words.empty() && kibitzer::platform::hasOwnWindow();
  return static_cast<int>(clicked ? kibitzer::cli::runApp() : kibitzer::cli::run(words));
}
