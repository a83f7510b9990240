//! Choosing a kernel for the processor, at run time.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use super::vectors::Vectors;

#[derive(Clone, Copy, Debug)]
pub(in crate::ai::solver) enum KernelKind {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    Vectors(Vectors),
    Portable,
}

impl KernelKind {
    /// The kernels that this processor can run, fastest first.
    pub fn all() -> impl Iterator<Item = KernelKind> {
        let kernels = [
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            Vectors::detect().map(KernelKind::Vectors),
            Some(KernelKind::Portable),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> KernelKind {
        KernelKind::all().next().unwrap_or(KernelKind::Portable)
    }
}

/// Compiles `$work` once for each kernel, in that kernel's instructions, and runs the chosen one.
macro_rules! with_kernel {
    ($kind:expr, |$kernel:ident| $work:expr) => {{
        use $crate::ai::solver::shape::{KernelKind, Portable};
        match $kind {
            #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
            KernelKind::Vectors($kernel) => $kernel.run(
                #[inline(always)]
                || $work,
            ),
            KernelKind::Portable => {
                let $kernel = Portable;
                $work
            }
        }
    }};
}
pub(in crate::ai::solver) use with_kernel;
