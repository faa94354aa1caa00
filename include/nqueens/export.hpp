#pragma once

/// Marks what the shared library exports.
#define NQUEENS_API __attribute__((visibility("default")))
