#pragma once

/// Marks what the shared library exports.
#ifdef _WIN32
#define NQUEENS_API
#else
#define NQUEENS_API __attribute__((visibility("default")))
#endif
