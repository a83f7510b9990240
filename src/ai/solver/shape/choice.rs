//! Choosing a kernel for the processor, at run time.

#[cfg(target_arch = "x86_64")]
use super::avx512::Avx512;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use super::vectors::Vectors;

#[derive(Clone, Copy, Debug)]
pub(in crate::ai::solver) enum Choice {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    Vectors(Vectors),
    Portable,
}

impl Choice {
    /// The kernels that this processor can run, fastest first.
    pub fn all() -> impl Iterator<Item = Choice> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Choice::Avx512),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Vectors::detect().map(Choice::Vectors),
            Some(Choice::Portable),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> Choice {
        Choice::all().next().unwrap_or(Choice::Portable)
    }
}

/// Compiles `$work` once for each kernel, in that kernel's instructions, and runs the chosen one.
macro_rules! with_kernel {
    ($choice:expr, |$kernel:ident| $work:expr) => {{
        use $crate::ai::solver::shape::{Choice, Portable};
        match $choice {
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512($kernel) => $kernel.run(
                #[inline(always)]
                || $work,
            ),
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Choice::Vectors($kernel) => $kernel.run(
                #[inline(always)]
                || $work,
            ),
            Choice::Portable => {
                let $kernel = Portable;
                $work
            }
        }
    }};
}
pub(in crate::ai::solver) use with_kernel;
