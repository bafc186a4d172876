//! How much memory the thread that runs a script is using, if the program can tell.

use std::sync::OnceLock;

static MEMORY_PROBE: OnceLock<fn() -> isize> = OnceLock::new();

/// Lets the sandbox stop a script that takes more than about 64 MiB.
///
/// `probe` returns the bytes that the calling thread has allocated, less those that it has freed,
/// as a counting global allocator can. Without it, only the size of each value and the work of a
/// call are limited, and a hostile script could take gigabytes. Only the first call has an effect.
pub fn set_memory_probe(probe: fn() -> isize) {
    MEMORY_PROBE.get_or_init(|| probe);
}

#[inline]
pub fn memory_in_use() -> isize {
    MEMORY_PROBE.get().map_or(0, |probe| probe())
}
