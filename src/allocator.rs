//! The binary's allocator, which counts each thread's bytes so that the sandbox can meter scripts.

#![expect(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// This has a constant start and no destructor, so that reaching it never allocates.
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

/// What this thread has allocated, less what it has freed.
pub fn bytes_in_use() -> isize {
    BYTES.get()
}

fn count(allocated: usize, freed: usize) {
    BYTES.set(BYTES.get().wrapping_add_unsigned(allocated).wrapping_sub_unsigned(freed));
}

pub struct Counting;

// SAFETY: each call goes to the system's allocator with its arguments unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size, layout.size());
        unsafe { System.realloc(block, layout, new_size) }
    }
}
