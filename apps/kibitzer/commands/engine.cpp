#include <cstdlib>
#include <system_error>

#include "command.h"
#include "flags.h"
#include "platform/terminal.h"
#include "rooms/requests.h"
#include "service/conversation.h"
#include "service/protocol/schema.h"
#include "service/request_size.h"
#include "terminal/console.h"

namespace kibitzer::cli {
namespace {

/// With nobody to answer, there is no reason to finish a search or to wait for more input.
void sendOrExit(const std::string& line) {
  try {
    print(line + '\n');
    return;
  } catch (const OutputClosed&) {
  } catch (const std::system_error& error) {
    note(std::string("kibitzer: ") + error.what());
  }
  std::_Exit(static_cast<int>(Exit::Failed));
}

Exit runEngine(const Arguments& arguments) {
  if (arguments.options.isOn("schema")) {
    print(protocol::schemaText(rooms::protocolOfRooms()));
    return Exit::Done;
  }
  service::Conversation conversation(service::Engine(service::readRequestOptions(arguments.options)), sendOrExit);
  while (const std::optional<std::string> line = platform::readLine(service::kMaxPhotoRequestBytes + 1))
    conversation.submit(*line);
  return Exit::Done;
}

}  // namespace

Command engineCommand() {
  return {
      "engine",
      "Answer JSON requests, one a line, on standard input",
      flags::join({{flags::bot()},
                   flags::thinking(),
                   {flags::seed(),
                    {"--schema", "", "Print the JSON Schema of requests and answers, and exit", Flag::Kind::Switch}}}),
      {"engine < requests.jsonl", "engine --bot greedy   # options are the defaults of every request"},
      runEngine};
}

}  // namespace kibitzer::cli
