#pragma once

/// Compiles a function of plain loops for AVX2 and AVX-512 as well, and picks at run time. The bits are the
/// same, since nothing is fused or reordered.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__)
#define JOUNCE_WIDE_LOOPS __attribute__((target_clones("avx512f", "avx2", "default"), flatten))
#else
#define JOUNCE_WIDE_LOOPS
#endif
