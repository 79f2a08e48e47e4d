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

/// A handle can be copied without the GIL, and an object cannot.
Player seated(const std::string& name, py::handle function, Errand& errand) {
  return {name, [function, name, &errand](const Position& position) {
            return errand.ask([&] {
              const py::object move = function(Position(position));
              if (py::isinstance<py::str>(move)) return move.cast<std::string>();
              throw py::type_error(py::str("{} must return a move as a str, not {!r}").format(name, move));
            });
          }};
}

}  // namespace

std::vector<Player> playersOf(const std::vector<py::object>& bots, bool saved, Errand& errand) {
  std::vector<Player> players;
  py::dict functionByName;
  const auto seat = [&](const std::string& wanted, const py::handle& function, bool telling) {
    const std::string name = freeName(wanted, function, functionByName);
    if (wanted.empty()) throw InputError("a function's name cannot be empty");
    if (saved && !telling) {
      throw InputError("a saved match knows a function by its name, and " + wanted +
                       " has none of its own: seat it as (\"NAME\", function)");
    }
    if (saved && name != wanted) throw InputError("a saved match cannot tell apart two functions named " + wanted);
    players.push_back(seated(name, function, errand));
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
