// Included ahead of every file.
#pragma once

#include <valgrind/memcheck.h>

#define LK_DECLASSIFY(bytes, length) ((void)VALGRIND_MAKE_MEM_DEFINED(bytes, length))
