#include "platform/memory.hpp"

// Large pages need a privilege that users lack.
void nqueens::platform::prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}
