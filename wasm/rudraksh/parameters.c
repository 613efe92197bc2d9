// The three designs of Kundu et al., "Rudraksh: A compact and lightweight post-quantum key-encapsulation
// mechanism", table 1.
#include "scheme.h"

// Each table holds zeta^brv(i) mod q, for the smallest primitive 2n-th root of unity zeta.
static const int16_t zetas_32[32] = {1,     30832, 3243, 2575,  31432, 12859, 4122,  11853,
                                     21861, 21,    9671, 4357,  16818, 22612, 6071,  22816,
                                     1180,  14667, 1980, 10565, 21461, 2072,  19264, 26166,
                                     10723, 24780, 1246, 9707,  20234, 4459,  24228, 22068};

static const int16_t zetas_64[64] = {
    1,    3383, 5756, 1213, 5953, 7098, 527,  849,  2132, 97,   5235, 5300, 2784, 1366, 2138, 5033,
    2399, 4681, 5887, 6569, 2268, 7006, 4589, 1286, 6803, 2273, 330,  2645, 4027, 4928, 5835, 7316,
    202,  7438, 2881, 6915, 4270, 5130, 6601, 2516, 528,  4232, 5173, 2941, 1655, 7097, 1740, 2774,
    695,  799,  6300, 5806, 4957, 1908, 5258, 6299, 6988, 5967, 5212, 4301, 6949, 4607, 3477, 3080};

static const int16_t zetas_128[128] = {
    1,    1729, 2580, 3289, 2642, 630,  1897, 848,  1062, 1919, 193,  797,  2786, 3260, 569,  1746,
    296,  2447, 1339, 1476, 3046, 56,   2240, 1333, 1426, 2094, 535,  2882, 2393, 2879, 1974, 821,
    289,  331,  3253, 1756, 1197, 2304, 2277, 2055, 650,  1977, 2513, 632,  2865, 33,   1320, 1915,
    2319, 1435, 807,  452,  1438, 2868, 1534, 2402, 2647, 2617, 1481, 648,  2474, 3110, 1227, 910,
    17,   2761, 583,  2649, 1637, 723,  2288, 1100, 1409, 2662, 3281, 233,  756,  2156, 3015, 3050,
    1703, 1651, 2789, 1789, 1847, 952,  1461, 2687, 939,  2308, 2437, 2388, 733,  2337, 268,  641,
    1584, 2298, 2037, 3220, 375,  2549, 2090, 1645, 1063, 319,  2773, 757,  2099, 561,  2466, 2594,
    2804, 1092, 403,  1026, 1143, 2150, 2775, 886,  1722, 1212, 1874, 1029, 2110, 2935, 885,  2154};

// q = 1 mod 2n, so n * (q - (q - 1) / n) = 1 mod q.
#define RING(degree, modulus, bits)                                                                          \
  .n = (degree), .q = (modulus), .w = (bits), .reciprocal = LK_RECIPROCAL(modulus, bits),                    \
  .inverse_n = (modulus) - ((modulus) - 1) / (degree),                                                       \
  .first_squeeze = LK_EXPECTED_SAMPLE_BYTES(degree, modulus, bits), .zetas = zetas_##degree

LK_EXPORT const lk_params lk_rudraksh_poly32 = {
    RING(32, 31873, 15), .rank = 21, .eta1 = 2, .eta2 = 2, .du = 12, .dv = 7, .message_bits = 4,
};

LK_EXPORT const lk_params lk_rudraksh_poly64 = {
    RING(64, 7681, 13), .rank = 9, .eta1 = 2, .eta2 = 2, .du = 10, .dv = 5, .message_bits = 2,
};

LK_EXPORT const lk_params lk_rudraksh_poly128 = {
    RING(128, 3329, 12), .rank = 4, .eta1 = 2, .eta2 = 2, .du = 10, .dv = 3, .message_bits = 1,
};
