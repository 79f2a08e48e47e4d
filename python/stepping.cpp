// Arrays cross as bytes, which kibitzer.envs wraps without a copy. So the module needs no NumPy, and suits every
// version of it.
#include "stepping.h"

#include <pybind11/stl.h>

#include <cstring>

#include "background_call.h"
#include "envs/batch.h"
#include "envs/encoding.h"

namespace kibitzer::python {
namespace {

namespace py = pybind11;

/// Points `room` at the new, unwritten bytes.
template <class T>
py::bytearray allocate(T*& room, size_t count) {
  PyObject* made = PyByteArray_FromStringAndSize(nullptr, static_cast<py::ssize_t>(count * sizeof(T)));
  if (made == nullptr) throw py::error_already_set();
  room = reinterpret_cast<T*>(PyByteArray_AsString(made));
  return py::reinterpret_steal<py::bytearray>(made);
}

py::tuple bytesOf(const envs::View& view) {
  const auto copy = [](const std::vector<int8_t>& row) {
    return py::bytearray(reinterpret_cast<const char*>(row.data()), row.size());
  };
  return py::make_tuple(copy(view.observation), copy(view.mask));
}

/// A batch that refuses a second thread while one is inside it without the GIL.
class Stepper {
 public:
  Stepper(const envs::Plan& plan, int64_t count, envs::Batch::AtEnd atEnd) : batch_(plan, count, atEnd) {}

  const envs::Spaces& spaces() const { return batch_.spaces(); }
  const envs::Batch& idle() const {
    if (busy_) throw std::runtime_error("another thread is stepping these games: give each thread its own");
    return batch_;
  }

  py::tuple reset(std::optional<uint64_t> seed) {
    envs::Arrays out;
    const py::tuple shown = allocateShown(out);
    released([&](const envs::Batch::Poll& poll) { batch_.reset(seed, out, poll); });
    return shown;
  }

  py::tuple step(const py::bytes& given) {
    const std::string_view bytes = given;
    std::vector<int64_t> actions(bytes.size() / sizeof(int64_t));
    if (!actions.empty()) std::memcpy(actions.data(), bytes.data(), actions.size() * sizeof(int64_t));
    envs::Arrays out;
    const py::tuple shown = allocateShown(out);
    const size_t seats = batch_.size() * spaces().players;
    const py::tuple caused =
        py::make_tuple(allocate(out.rewards, seats), allocate(out.scores, seats), allocate(out.done, batch_.size()));
    released([&](const envs::Batch::Poll& poll) { batch_.step(actions, out, poll); });
    return shown + caused;
  }

  py::bytearray drawActions() {
    int64_t* actions = nullptr;
    const py::bytearray bytes = allocate(actions, batch_.size());
    released([&](const envs::Batch::Poll& /*poll*/) { batch_.drawActions(actions); });
    return bytes;
  }

 private:
  py::tuple allocateShown(envs::Arrays& out) const {
    const size_t count = batch_.size();
    return py::make_tuple(allocate(out.observations, count * spaces().observation.size),
                          allocate(out.masks, count * spaces().actionNames.size()), allocate(out.seats, count));
  }

  void released(const std::function<void(const envs::Batch::Poll&)>& work) {
    idle();
    busy_ = true;
    try {
      BackgroundCall::runHere(work);
    } catch (...) {
      busy_ = false;
      throw;
    }
    busy_ = false;
  }

  envs::Batch batch_;
  bool busy_ = false;  ///< the GIL guards it
};

py::list layoutOf(const Stepper& stepper) {
  py::list parts;
  for (const ObservationPart& part : stepper.spaces().observation.parts)
    parts.append(py::make_tuple(part.name, py::tuple(py::cast(part.shape)), part.low, part.high));
  return parts;
}

void defineStepper(py::module_& module) {
  py::class_<Stepper>(module, "Stepper")
      .def(
          py::init([](const std::string& game, const api::Settings& settings, const std::optional<std::string>& reward,
                      const std::vector<std::string>& opponents, std::optional<int> seat, int64_t count, bool restart) {
            return new Stepper({game, settings, reward, opponents, seat}, count,
                               restart ? envs::Batch::AtEnd::Restart : envs::Batch::AtEnd::Stay);
          }))
      .def("players", [](const Stepper& stepper) { return stepper.spaces().players; })
      .def("action_names", [](const Stepper& stepper) { return stepper.spaces().actionNames; })
      .def("layout", layoutOf)
      .def("reset", &Stepper::reset)
      .def("step", &Stepper::step)
      .def("draw_actions", &Stepper::drawActions)
      .def("view", [](const Stepper& stepper, int64_t at, int seat) { return bytesOf(stepper.idle().view(at, seat)); })
      .def("position", [](const Stepper& stepper, int64_t at) { return stepper.idle().position(at); })
      .def("picture", [](const Stepper& stepper, int64_t at) { return stepper.idle().picture(at); })
      .def("__deepcopy__", [](const Stepper& stepper, const py::object& /*memo*/) {
        stepper.idle();
        return new Stepper(stepper);
      });
}

}  // namespace

void defineStepping(py::module_& module) {
  py::module_ stepping = module.def_submodule("_stepping");
  defineStepper(stepping);
  using Actions = std::vector<int64_t>;
  stepping.def("view_of", [](const api::Position& position, const Actions& actions) {
    return bytesOf(envs::viewOf(position, actions));
  });
  stepping.def("move_of",
               [](const api::Position& position, const Actions& actions) { return envs::moveOf(position, actions); });
  stepping.def("actions_of", envs::actionsOf);

  module.def("__getattr__", [](const std::string& name) {
    if (name != "envs") throw py::attribute_error("module 'kibitzer' has no attribute '" + name + "'");
    return py::module_::import("kibitzer.envs");
  });
}

}  // namespace kibitzer::python
