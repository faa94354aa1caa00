#pragma once

#include <stdexcept>

#include <nqueens/export.hpp>

namespace nqueens {

/// The base of the library's exceptions. `what()` is fit to show to a user.
class NQUEENS_API Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument or a file is wrong, ambiguous or past a limit.
class NQUEENS_API InputError : public Error {
 public:
  using Error::Error;
};

/// The system failed: a full disk, a lost device, a count that contradicts a published one.
class NQUEENS_API SystemError : public Error {
 public:
  using Error::Error;
};

/// The stop token ended a call before it had its answer.
class NQUEENS_API Stopped : public Error {
 public:
  Stopped() : Error("stopped before the answer was known") {}
};

}  // namespace nqueens
