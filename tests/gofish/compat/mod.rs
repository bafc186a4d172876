//! What earlier releases wrote, which every later one must still accept.

mod released;
