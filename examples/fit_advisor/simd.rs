//! Runs plain loops with the widest vectors that the processor has.

/// Calls `work`, compiled for this processor if it is marked `#[inline(always)]`.
///
/// The compiler never reorders floating-point arithmetic, so the results are the same on any path.
#[allow(unsafe_code)]
#[inline(always)]
pub fn vectorised(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f")]
        fn avx512(work: impl FnOnce()) {
            work();
        }
        #[target_feature(enable = "avx2,fma")]
        fn avx2(work: impl FnOnce()) {
            work();
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the processor has just been found to have AVX-512F.
            return unsafe { avx512(work) };
        }
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            // SAFETY: the processor has just been found to have AVX2 and FMA.
            return unsafe { avx2(work) };
        }
    }
    work();
}
