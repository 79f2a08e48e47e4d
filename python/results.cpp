#include "results.h"

#include <pybind11/stl.h>

#include "kibitzer/kibitzer.h"

namespace kibitzer::python {
namespace {

namespace py = pybind11;
using namespace api;

/// Like a dataclass's, but without the long texts.
py::str representation(const py::object& result) {
  const py::type type = py::type::of(result);
  py::list fields;
  for (const auto& [name, member] : py::dict(type.attr("__dict__"))) {
    const auto field = name.cast<std::string>();
    if (PyObject_TypeCheck(member.ptr(), &PyProperty_Type) && field != "json" && field != "report")
      fields.append(py::str("{}={!r}").format(name, result.attr(name)));
  }
  return py::str("{}({})").format(type.attr("__name__"), py::str(", ").attr("join")(fields));
}

template <class Result>
py::class_<Result> resultClass(py::module_& module, const char* name) {
  return py::class_<Result>(module, name).def("__repr__", representation);
}

}  // namespace

void defineResults(py::module_& module) {
  resultClass<PlayedMove>(module, "PlayedMove")
      .def_readonly("player", &PlayedMove::player)
      .def_readonly("move", &PlayedMove::move);
  resultClass<PlayerScore>(module, "PlayerScore")
      .def_readonly("seat", &PlayerScore::seat)
      .def_readonly("name", &PlayerScore::name)
      .def_readonly("total", &PlayerScore::total)
      .def_readonly("parts", &PlayerScore::parts);
  resultClass<ScoreSheet>(module, "ScoreSheet")
      .def_readonly("over", &ScoreSheet::over)
      .def_readonly("players", &ScoreSheet::players)
      .def_readonly("winners", &ScoreSheet::winners)
      .def_readonly("warnings", &ScoreSheet::warnings)
      .def_readonly("json", &ScoreSheet::json);
  resultClass<RatedMove>(module, "RatedMove")
      .def_readonly("move", &RatedMove::move)
      .def_readonly("value", &RatedMove::value)
      .def_readonly("kind", &RatedMove::kind)
      .def_readonly("reason", &RatedMove::reason)
      .def_readonly("score", &RatedMove::score)
      .def_readonly("win", &RatedMove::win);
  resultClass<Advice>(module, "Advice")
      .def_readonly("moves", &Advice::moves)
      .def_readonly("examined", &Advice::examined)
      .def_readonly("seed", &Advice::seed)
      .def_readonly("json", &Advice::json);
  resultClass<Solution>(module, "Solution")
      .def_readonly("finished", &Solution::finished)
      .def_readonly("at_least", &Solution::atLeast)
      .def_readonly("at_most", &Solution::atMost)
      .def_readonly("moves", &Solution::moves)
      .def_readonly("play", &Solution::play)
      .def_readonly("examined", &Solution::examined)
      .def_readonly("json", &Solution::json);
  resultClass<ReviewedMove>(module, "ReviewedMove")
      .def_readonly("player", &ReviewedMove::player)
      .def_readonly("move", &ReviewedMove::move)
      .def_readonly("best", &ReviewedMove::best)
      .def_readonly("loss", &ReviewedMove::loss)
      .def_readonly("kind", &ReviewedMove::kind)
      .def_readonly("grade", &ReviewedMove::grade)
      .def_readonly("reason", &ReviewedMove::reason);
  resultClass<ReviewedPlayer>(module, "ReviewedPlayer")
      .def_readonly("seat", &ReviewedPlayer::seat)
      .def_readonly("name", &ReviewedPlayer::name)
      .def_readonly("loss", &ReviewedPlayer::loss)
      .def_readonly("accuracy", &ReviewedPlayer::accuracy);
  resultClass<Review>(module, "Review")
      .def_readonly("moves", &Review::moves)
      .def_readonly("players", &Review::players)
      .def_readonly("seed", &Review::seed)
      .def_readonly("json", &Review::json);
  resultClass<BotResult>(module, "BotResult")
      .def_readonly("bot", &BotResult::bot)
      .def_readonly("wins", &BotResult::wins)
      .def_readonly("draws", &BotResult::draws)
      .def_readonly("losses", &BotResult::losses)
      .def_readonly("forfeits", &BotResult::forfeits)
      .def_readonly("mean", &BotResult::mean)
      .def_readonly("standard_error", &BotResult::standardError);
  resultClass<MatchResult>(module, "MatchResult")
      .def_readonly("games", &MatchResult::games)
      .def_readonly("complete", &MatchResult::complete)
      .def_readonly("seed", &MatchResult::seed)
      .def_readonly("bots", &MatchResult::bots)
      .def_readonly("report", &MatchResult::report)
      .def_readonly("json", &MatchResult::json);
}

}  // namespace kibitzer::python
