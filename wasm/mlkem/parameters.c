// FIPS 203, table 2. Round-3 Kyber has the same.
#include "scheme.h"

LK_EXPORT const lk_params lk_mlkem_512 = {.rank = 2, .eta1 = 3, .eta2 = 2, .du = 10, .dv = 4};
LK_EXPORT const lk_params lk_mlkem_768 = {.rank = 3, .eta1 = 2, .eta2 = 2, .du = 10, .dv = 4};
LK_EXPORT const lk_params lk_mlkem_1024 = {.rank = 4, .eta1 = 2, .eta2 = 2, .du = 11, .dv = 5};
