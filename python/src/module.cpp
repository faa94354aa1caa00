#include "module.hpp"

#include <nqueens/info.hpp>

#include "board/validate.hpp"
#include "job.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace nqueens::python;
  translate_errors();
  py::class_<Job>(module, "Job").def(py::init<py::handle, std::optional<double>, py::object>());
  module.def("version", nqueens::version);
  module.def("validate", [](py::handle puzzle) { nqueens::validate(puzzle_of(puzzle)); });
  bind_counting(module);
  bind_searching(module);
  bind_text(module);
}
