// The Python module: the public C++ interface, with keywords for its options. kibitzer/__init__.pyi has its types.
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <system_error>

#include "background_call.h"
#include "kibitzer/kibitzer.h"
#include "players.h"
#include "results.h"
#include "stepping.h"

namespace kibitzer::python {
namespace {

namespace py = pybind11;
using namespace api;
using namespace py::literals;

/// The keyword arguments of a call, taken one by one.
class Keywords {
 public:
  Keywords(const char* function, const py::kwargs& given) : function_(function), left_(given.attr("copy")()) {}

  /// Leaves `field` as it is if the keyword is absent or None.
  template <class T>
  void take(const char* name, T& field) {
    const py::object value = left_.attr("pop")(name, py::none());
    try {
      if (!value.is_none()) field = value.cast<T>();
    } catch (const py::cast_error&) {
      throw py::type_error(py::str("{}(): {} cannot be {!r}").format(function_, name, value));
    }
  }

  Options takeEffort() {
    Options options;
    take("time", options.time);
    take("work", options.work);
    take("threads", options.threads);
    take("memory", options.memory);
    take("seed", options.seed);
    return options;
  }

  /// All that is left, as the keys of a file.
  Settings takeSettings() const {
    Settings settings;
    for (const auto& [key, value] : left_) {
      if (value.is_none()) continue;
      // str() of a member of a str Enum would give its name.
      settings[py::str(key)] = py::isinstance<py::str>(value) ? value.cast<std::string>() : std::string(py::str(value));
    }
    return settings;
  }

  void refuseOthers() const {
    if (left_.empty()) return;
    throw py::type_error(
        py::str("{}() got an unexpected keyword argument {!r}").format(function_, left_.begin()->first));
  }

 private:
  const char* function_;
  py::dict left_;
};

/// `call` takes the options and runs without the GIL, so it must hold copies of what other threads could change.
template <class Call>
auto released(BackgroundCall& background, Options options, Call call) {
  decltype(call(options)) result;
  background.run([&](std::stop_token stop) {
    options.stop = std::move(stop);
    result = call(options);
  });
  return result;
}

template <class Call>
auto released(Options options, Call call) {
  BackgroundCall background;
  return released(background, std::move(options), std::move(call));
}

Advice adviseWith(Bot& bot, const Position& position, const py::kwargs& given) {
  Keywords keywords("advise", given);
  Options options = keywords.takeEffort();
  keywords.take("goal", options.goal);
  keywords.take("language", options.language);
  keywords.take("top", options.top);
  keywords.take("all", options.all);
  keywords.take("reasons", options.reasons);
  keywords.take("moves", options.moves);
  keywords.refuseOthers();
  return released(options, [&bot, position](const Options& each) { return bot.advise(position, each); });
}

Advice adviseOnce(const Position& position, const py::object& bot, const py::kwargs& given) {
  if (py::isinstance<Bot>(bot)) return adviseWith(bot.cast<Bot&>(), position, given);
  if (!py::isinstance<py::str>(bot))
    throw py::type_error(py::str("advise(): a bot is a name or a Bot, not {!r}").format(bot));
  Bot named(bot.cast<std::string>());
  return adviseWith(named, position, given);
}

Solution solveWith(const Position& position, const py::kwargs& given) {
  Keywords keywords("solve", given);
  Options options = keywords.takeEffort();
  keywords.take("language", options.language);
  keywords.take("all", options.all);
  keywords.take("book", options.book);
  keywords.refuseOthers();
  return released(options, [position](const Options& each) { return solve(position, each); });
}

Review reviewWith(const Position& game, const py::kwargs& given) {
  Keywords keywords("review", given);
  Options options = keywords.takeEffort();
  keywords.take("goal", options.goal);
  keywords.take("language", options.language);
  keywords.refuseOthers();
  return released(options, [game](const Options& each) { return review(game, each); });
}

MatchResult matchWith(const std::string& game, const std::vector<py::object>& bots, const py::kwargs& given) {
  BackgroundCall background;
  MatchPlan plan{game, {}};
  Keywords keywords("match", given);
  Options options = keywords.takeEffort();
  keywords.take("goal", options.goal);
  keywords.take("games", plan.games);
  keywords.take("opening", plan.opening);
  keywords.take("sprt", plan.sprt);
  keywords.take("save", plan.save);
  plan.settings = keywords.takeSettings();
  plan.bots = playersOf(bots, plan.save.has_value(), background);
  return released(background, options, [&](const Options& each) { return match(plan, each); });
}

Photo photoFrom(const py::handle& given) try {
  if (!py::isinstance<py::buffer>(given)) return {.file = given.cast<std::filesystem::path>()};
  return {.bytes = py::module_::import("builtins").attr("bytes")(given).cast<std::string>()};
} catch (const py::cast_error&) {
  throw py::type_error(
      py::str("scan(): a photo is a path or bytes, not {}").format(py::type::of(given).attr("__name__")));
}

Scan scanWith(const py::args& listed, const py::kwargs& given) {
  Keywords keywords("scan", given);
  Options options;
  keywords.take("language", options.language);
  const Settings settings = keywords.takeSettings();
  std::vector<Photo> photos;
  for (const py::handle photo : listed) photos.push_back(photoFrom(photo));
  return released(options, [&](const Options& each) { return scan(photos, settings, each); });
}

Position start(std::string_view game, const py::kwargs& given) {
  Keywords keywords("start", given);
  std::optional<uint64_t> seed;
  keywords.take("seed", seed);
  return Position::start(game, keywords.takeSettings(), seed);
}

/// Without the deal, which is hidden, and fresh in each game.
py::object gameSoFar(const py::object& position) {
  return py::make_tuple(position.attr("snapshot")(), position.attr("history")(), position.attr("over"));
}

py::str summary(const Position& position) {
  const std::string stage = position.over() ? "over" : "player " + std::to_string(position.turn()) + " to move";
  return py::str("<Position of {}, {}>").format(position.game(), stage);
}

void definePosition(py::module_& module) {
  const auto copy = [](const Position& position) { return position; };
  py::class_<Position> type(module, "Position", "A game so far, of either kind.");
  type.def_static("read", &Position::read, "text"_a, "From the text of a file.")
      .def_static("load", &Position::load, "file"_a)
      .def_static("start", start, "game"_a, "A new game. The keywords are seed, and settings as in a file.")
      .def_property_readonly("game", &Position::game)
      .def_property_readonly("players", &Position::players)
      .def_property_readonly("turn", &Position::turn)
      .def_property_readonly("over", &Position::over)
      .def("legal_moves", &Position::legalMoves)
      .def("history", &Position::history)
      .def("score", &Position::score)
      .def("play", &Position::play, "move"_a, "An illegal move raises InputError and changes nothing.")
      .def("undo", &Position::undo, "Takes back a forfeit or a resignation, or else the last move; False at the start.")
      .def("redeal", &Position::redeal, "seed"_a, "Shuffles what is still unseen.")
      .def("text", &Position::text, "A file with the whole game.")
      .def("snapshot", &Position::snapshot, "A file with the present position alone.")
      .def("copy", copy)
      .def("__copy__", copy)
      .def("__deepcopy__", [](const Position& position, const py::object& /*memo*/) { return position; })
      .def("__str__", &Position::picture)
      .def("__repr__", summary)
      .def(py::pickle([](const Position& position) { return position.text(); },
                      [](const std::string& text) { return Position::read(text); }));
  actAsValue(type, gameSoFar);
}

void defineErrors(py::module_& module) {
  // Never released, as an exception may be raised until the interpreter is gone.
  static const py::handle kInputError = py::exception<InputError>(module, "InputError", PyExc_ValueError).release();
  kInputError.attr("line") = 0;
  kInputError.attr("code") = "";
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
      const py::object raised = kInputError(error.what());
      raised.attr("line") = error.line();
      raised.attr("code") = error.code();
      PyErr_SetObject(kInputError.ptr(), raised.ptr());
    } catch (const std::system_error& error) {
      const py::object message = py::bytes(error.what()).attr("decode")("utf-8", "replace");
      PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code().value(), message).ptr());
    }
  });
}

void define(py::module_& module) {
  module.doc() = "An engine and a coach for Dots and Boxes and Cascadia.";
  module.attr("__version__") = version();
  py::module_::import("atexit").attr("register")(py::cpp_function(BackgroundCall::endOthers));
  py::module_::import("os").attr("register_at_fork")("after_in_child"_a =
                                                         py::cpp_function(BackgroundCall::forgetOthers));
  defineErrors(module);
  defineResults(module);
  definePosition(module);
  defineStepping(module);
  py::class_<Bot>(module, "Bot", "A built-in player, which keeps its tables from call to call.")
      .def(py::init<std::string_view>(), "name"_a = "best")
      .def_property_readonly("name", &Bot::name)
      .def("__repr__", [](const Bot& bot) { return py::str("Bot({!r})").format(bot.name()); })
      .def("__reduce__", [](const Bot& bot) { return py::make_tuple(py::type::of<Bot>(), py::make_tuple(bot.name())); })
      .def("advise", adviseWith, "position"_a,
           "The best moves. Keywords: time, work, threads, memory, seed, goal, language, top, all, reasons.");
  module.def("bot_names", botNames, "game"_a);
  module.def("advise", adviseOnce, "position"_a, "bot"_a = "best", "The same as Bot(bot).advise(position).");
  module.def("solve", solveWith, "position"_a,
             "Exact values in two-player Dots and Boxes. Keywords: time, work, threads, memory, language, all, book.");
  module.def("review", reviewWith, "game"_a,
             "Judges every move. Keywords: time, work, threads, memory, seed, goal, language.");
  module.def("scan", scanWith,
             "Reads Cascadia boards, one from each photo, which is a path or the bytes of a file.\n"
             "Keywords: language; and settings as in a file.");
  module.def(
      "match", matchWith, "game"_a, "bots"_a,
      "Plays bots, named or as functions from a Position to a move, against each other.\n"
      "Keywords: games, time, work, threads, memory, seed, goal, opening, sprt, save; and settings as in a file.");
}

}  // namespace
}  // namespace kibitzer::python

PYBIND11_MODULE(kibitzer, module) { kibitzer::python::define(module); }
