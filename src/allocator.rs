//! The binary's allocator, which counts each thread's bytes so that the sandbox can meter scripts.

#![expect(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// Constant and without a destructor, so that reaching it never allocates.
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

/// What this thread has allocated, less what it has freed.
pub fn bytes_in_use() -> isize {
    BYTES.get()
}

fn count(gained: usize, lost: usize) {
    BYTES.set(BYTES.get().wrapping_add_unsigned(gained).wrapping_sub_unsigned(lost));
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

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(block, layout, size) }
    }
}
