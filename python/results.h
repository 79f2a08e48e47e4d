#pragma once

#include <pybind11/pybind11.h>

namespace kibitzer::python {

using ComparedPart = pybind11::object (*)(const pybind11::object&);

/// Has a class with `__getstate__` compare by that part of it, and pickle under every protocol.
void actAsValue(const pybind11::handle& type, ComparedPart comparedPart);

/// Adds the classes that calls return.
void defineResults(pybind11::module_& module);

}  // namespace kibitzer::python
