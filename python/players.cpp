#include "players.h"

#include <pybind11/stl.h>

namespace kibitzer::python {
namespace {

namespace py = pybind11;
using namespace api;

bool isFunction(const py::handle& thing) { return PyCallable_Check(thing.ptr()) != 0; }

bool isNamedFunction(const py::handle& thing) {
  if (!py::isinstance<py::tuple>(thing)) return false;
  const auto pair = py::reinterpret_borrow<py::tuple>(thing);
  return pair.size() == 2 && py::isinstance<py::str>(pair[0]) && isFunction(pair[1]);
}

/// `wanted`, with a number if that is another function's, as with two lambdas.
std::string freeName(const std::string& wanted, const py::handle& function, py::dict& functionByName) {
  std::string name = wanted;
  for (int number = 2; !functionByName.attr("setdefault")(name, function).equal(function); ++number)
    name = wanted + ' ' + std::to_string(number);
  return name;
}

/// The file that defines a function, which has its helpers too. One typed at a prompt has only its compiled code.
std::string versionOf(const py::handle& function) {
  const py::module_ inspect = py::module_::import("inspect");
  py::object defined = inspect.attr("unwrap")(py::getattr(function, "func", function));  // inside a partial
  if (!inspect.attr("isroutine")(defined).cast<bool>()) defined = py::type::of(defined).attr("__call__");
  const py::object code = py::getattr(defined, "__code__", py::none());
  if (code.is_none()) return "";
  const py::object file = py::module_::import("pathlib").attr("Path")(code.attr("co_filename"));
  if (file.attr("is_file")().cast<bool>()) return file.attr("read_bytes")().cast<std::string>();
  std::string version = code.attr("co_code").cast<std::string>() + std::string(py::repr(code.attr("co_names")));
  for (const py::handle& constant : code.attr("co_consts")) {
    // The text of nested code holds its address, and that of a set an order that changes from run to run.
    if (!py::hasattr(constant, "co_code") && !py::isinstance<py::frozenset>(constant)) version += py::repr(constant);
  }
  return version;
}

/// A handle can be copied without the GIL, and an object cannot.
Player seated(const std::string& name, py::handle function, BackgroundCall& background) {
  return {name, [function, name, &background](const Position& position) {
            return background.ask([&] {
              const py::object move = function(Position(position));
              if (py::isinstance<py::str>(move)) return move.cast<std::string>();
              throw py::type_error(py::str("{} must return a move as a str, not {!r}").format(name, move));
            });
          }};
}

}  // namespace

std::vector<Player> playersOf(const std::vector<py::object>& bots, bool saved, BackgroundCall& background) {
  std::vector<Player> players;
  py::dict functionByName;
  const auto seat = [&](const std::string& wanted, const py::handle& function, bool telling) {
    const std::string name = freeName(wanted, function, functionByName);
    if (wanted.empty()) throw InputError("a function's name cannot be empty", 0, "function.empty_name");
    if (saved && !telling) {
      throw InputError("a saved match knows a function by its name, and " + wanted +
                           " has none of its own: seat it as (\"NAME\", function)",
                       0, "function.no_name");
    }
    if (saved && name != wanted)
      throw InputError("a saved match cannot tell apart two functions named " + wanted, 0, "function.same_name");
    players.push_back(seated(name, function, background));
    if (saved) players.back().version = versionOf(function);
  };
  for (const py::object& bot : bots) {
    if (py::isinstance<py::str>(bot)) {
      players.push_back({bot.cast<std::string>()});
    } else if (py::isinstance<Bot>(bot)) {
      players.push_back({bot.cast<const Bot&>().name()});
    } else if (isNamedFunction(bot)) {
      const py::tuple pair = bot;
      seat(pair[0].cast<std::string>(), pair[1], true);
    } else if (isFunction(bot)) {
      const std::string own = py::str(py::getattr(bot, "__name__", py::type::of(bot).attr("__name__")));
      seat(own, bot, py::hasattr(bot, "__name__") && own != "<lambda>");
    } else {
      throw py::type_error(py::str("match(): a bot is a name, a function or (name, function), not {!r}").format(bot));
    }
  }
  return players;
}

}  // namespace kibitzer::python
