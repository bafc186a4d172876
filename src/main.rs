//! The `gofish` command.

mod allocator;

#[global_allocator]
static ALLOCATOR: allocator::Counting = allocator::Counting;

fn main() -> std::process::ExitCode {
    gofish::set_memory_probe(allocator::bytes_in_use);
    gofish::run_command_line()
}
