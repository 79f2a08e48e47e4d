#pragma once

#include <pybind11/pybind11.h>

namespace kibitzer::python {

using Essence = pybind11::object (*)(const pybind11::object&);

/// Has a class with `__getstate__` compare by its essence, and pickle under every protocol.
void actAsValue(const pybind11::handle& type, Essence essence);

/// Adds the classes that calls return.
void defineResults(pybind11::module_& module);

}  // namespace kibitzer::python
